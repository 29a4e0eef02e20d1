#pragma once

#include "core/kernel/math/vectors.h"

#include <array>

// What an agent remembers of its way. These are plain values, so they rewind with the rest of the state.
namespace feelbench::paths {

/// A point inside a polygon of a navigation mesh.
struct Place {
    Vec2 at{0};
    int polygon = -1;

    bool on_mesh() const { return polygon >= 0; }
    bool operator==(const Place&) const = default;
};

/// Somewhere to go, which need not be on the mesh.
struct Goal {
    Vec2 at{0};
    double height = 0;
    bool any_floor = true; ///< a clicked point has no height

    static Goal of(const Vec3& feet) { return {flat(feet), feet.y, false}; }
    bool operator==(const Goal&) const = default;
};

/// The next corners of a way, as far as its end or its first link.
struct Path {
    static constexpr int capacity = 8;

    std::array<Place, capacity> corners;
    int count = 0;
    int link = -1;     ///< the one that starts at the last corner
    double beyond = 0; ///< metres left after the last corner
    double age = 0;    ///< seconds since it was searched for
    Goal goal;
    bool cut = false;         ///< it had more corners than fit
    bool falls_short = false; ///< it ends as near to the goal as it can, and not on it

    bool operator==(const Path&) const = default;
};

/// How far a character is through a jump or a drop.
struct Crossing {
    int link = -1;
    double time = 0;
    double air_time = 0;

    bool operator==(const Crossing&) const = default;
};

} // namespace feelbench::paths
