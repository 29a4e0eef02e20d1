#pragma once

#include "core/kernel/collision/bounds.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace feelbench {

/// A convex solid, as the triangles that close it.
struct Hull {
    struct Face {
        std::array<Vec3, 3> corners; ///< anticlockwise from outside
        Vec3 normal{0};

        double height_of(const Vec3& point) const { return glm::dot(point - corners[0], normal); }
    };

    std::vector<Face> faces;
    Bounds bounds;
};

/// A query costs in step with the faces.
inline constexpr std::size_t hull_point_limit = 256;

/// The smallest convex solid that holds the points. Nothing, if they lie in one plane.
std::optional<Hull> convex_hull(std::span<const Vec3> points);

} // namespace feelbench
