#pragma once

#include "core/levels/level.h"

#include <array>
#include <span>

namespace feelbench {

/// A triangle or a rectangle of a solid's surface, anticlockwise seen from outside.
struct SolidFace {
    std::array<Vec3, 4> points{};
    int count = 4;
    Vec3 normal{0};
    std::array<Vec3, 2> grid_axes{}; ///< a zero axis has no lines
    unsigned rims = 0b1111;          ///< bit n: whether the edge from point n is an edge of the solid
    bool curved = false;             ///< part of a cylinder's side

    std::span<const Vec3> corners() const { return {points.data(), static_cast<std::size_t>(count)}; }
};

/// A mesh has none.
std::vector<SolidFace> faces_of(const Solid& solid, const Placement& placement);

} // namespace feelbench
