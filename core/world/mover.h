#pragma once

#include "core/world/nearby.h"

// The kinematic capsule: where a wanted displacement really takes it.
namespace feelbench {

struct MoverRules {
    double radius = 0; ///< with the skin
    double length = 0; ///< between the centres of its two ends
    double step_height = 0;
    double snap_distance = 0;
    double min_up = 0; ///< the cosine of the slope limit
    bool rolls_over_edges = false;

    Capsule at(const Vec3& feet) const { return {feet + up * radius, length, radius}; }
    bool is_walkable(const Vec3& normal) const { return normal.y >= min_up; }
    /// All that a move by `displacement` may look at.
    Bounds reach(const Vec3& feet, const Vec3& displacement) const;
};

struct Moved {
    Vec3 feet{0};
    Footing footing;
    Vec2 push{0}; ///< what walls added to the horizontal displacement
    bool hit_ceiling = false;
};

/// Moves over the ground, up steps and along walls, and then stays on the ground if it is near enough below.
/// Walkable ground changes neither the heading nor the horizontal speed.
Moved walk(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const Footing& footing,
           const Vec2& displacement);

/// As walk(), for a displacement that would leave the ground: it keeps only what runs along the edge.
Moved walk_along_ledge(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const Footing& footing,
                       const Vec2& displacement);

/// Moves through the air. On landing, it walks the rest of the way.
Moved fly(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const Vec3& displacement);

/// What the body stands on, if that is within `depth` below it.
std::optional<Moved> find_ground(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, double depth);

} // namespace feelbench
