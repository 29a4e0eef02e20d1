#pragma once

#include "core/assets/model.h"
#include "core/kernel/math/vectors.h"

// Simple solids as triangles to draw.
namespace feelbench {

/// A flat triangle, anticlockwise from outside.
void add_flat_triangle(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c);

void add_box_faces(Mesh& mesh, const Vec3& center, const Vec3& size);

/// A point of an outline that is turned about Y: (radius, height), and the same for its normal.
struct OutlinePoint {
    Vec2 place{0};
    Vec2 normal{0};
};

/// The outline runs from the bottom up.
void add_turned_outline(Mesh& mesh, const std::vector<OutlinePoint>& outline);

/// Linear, from "#rrggbb".
glm::vec4 linear_colour(std::string_view hex, float alpha = 1);

} // namespace feelbench
