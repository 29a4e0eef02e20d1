#pragma once

#include "core/kernel/math/vectors.h"

#include <glm/mat3x3.hpp>

namespace feelbench {

/// A rotation, then a translation.
struct Placement {
    glm::dmat3 axes{1};
    Vec3 origin{0};

    Vec3 to_world(const Vec3& local) const { return origin + axes * local; }
    Vec3 to_local(const Vec3& world) const { return (world - origin) * axes; }
    bool operator==(const Placement&) const = default;
};

/// By degrees about X (0), Y (1) or Z (2).
inline glm::dmat3 rotation_about(int axis, double angle) {
    const auto [sine, cosine] = portable::sin_cos(radians(angle));
    glm::dmat3 matrix(1);
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    matrix[a][a] = matrix[b][b] = cosine;
    matrix[a][b] = sine;
    matrix[b][a] = -sine;
    return matrix;
}

/// From degrees about X, Y and Z, composed as Ry Rx Rz.
inline glm::dmat3 rotation_matrix(const Vec3& rotation) {
    return rotation_about(1, rotation.y) * rotation_about(0, rotation.x) * rotation_about(2, rotation.z);
}

struct Spawn {
    Vec3 position{0};
    double yaw = 0;

    /// Paths and homes are kept as (right, back) of the spawn, so that a preset fits any level.
    Vec2 to_world(const Vec2& local) const { return flat(position) + rotate(local, yaw); }
    Vec2 to_local(const Vec2& world) const { return rotate(world - flat(position), -yaw); }
    bool operator==(const Spawn&) const = default;
};

} // namespace feelbench
