#include "core/export/native/shapes.h"

#include <glm/gtc/color_space.hpp>

#include <charconv>

namespace feelbench {

void add_flat_triangle(Mesh& mesh, const Vec3& a, const Vec3& b, const Vec3& c) {
    const glm::vec3 normal(glm::normalize(glm::cross(b - a, c - a)));
    for (const Vec3& corner : {a, b, c}) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({corner, normal});
    }
}

void add_box_faces(Mesh& mesh, const Vec3& center, const Vec3& size) {
    // A rasteriser loses a triangle that is kilometres wide, so a long face is cut up.
    constexpr double tile = 500;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            Vec3 out(0);
            Vec3 across(0);
            Vec3 along(0);
            out[axis] = side * size[axis] / 2;
            across[(axis + 1) % 3] = side * size[(axis + 1) % 3];
            along[(axis + 2) % 3] = size[(axis + 2) % 3];
            const Vec3 corner = center + out - (across + along) / 2.0;
            const int columns = std::clamp(static_cast<int>(glm::length(across) / tile), 1, 40);
            const int rows = std::clamp(static_cast<int>(glm::length(along) / tile), 1, 40);
            const auto at = [&](double column, double row) {
                return corner + across * (column / columns) + along * (row / rows);
            };
            for (int column = 0; column < columns; ++column) {
                for (int row = 0; row < rows; ++row) {
                    add_flat_triangle(mesh, at(column, row), at(column + 1, row), at(column + 1, row + 1));
                    add_flat_triangle(mesh, at(column, row), at(column + 1, row + 1), at(column, row + 1));
                }
            }
        }
    }
}

void add_turned_outline(Mesh& mesh, const std::vector<OutlinePoint>& outline) {
    constexpr std::uint32_t sides = 48;
    for (const OutlinePoint& point : outline) {
        const auto ring = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t side = 0; side < sides; ++side) {
            const Vec2 out = heading(360.0 * side / sides);
            mesh.vertices.push_back(
                {to_3d(out * point.place.x, point.place.y), to_3d(out * point.normal.x, point.normal.y)});
            const std::uint32_t here = ring + side;
            const std::uint32_t next = ring + (side + 1) % sides;
            if (&point != &outline.front())
                mesh.indices.insert(mesh.indices.end(), {here - sides, next - sides, next, here - sides, next, here});
        }
    }
}

glm::vec4 linear_colour(std::string_view hex, float alpha) {
    unsigned value = 0;
    std::from_chars(hex.data() + 1, hex.data() + hex.size(), value, 16);
    return {glm::convertSRGBToLinear(glm::vec3(value >> 16U, (value >> 8U) & 255U, value & 255U) / 255.0F), alpha};
}

} // namespace feelbench
