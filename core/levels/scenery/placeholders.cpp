#include "core/levels/scenery/placeholders.h"

#include "core/kernel/math/vectors.h"

#include <functional>

namespace feelbench {
namespace {

/// Triangles over a grid of `columns` round and `rows` up.
void add_placeholder_sheet(int columns, int rows, const std::function<PlaceholderVertex(int column, int row)>& vertex,
                           std::vector<PlaceholderVertex>& mesh) {
    for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
            for (const auto& [right, above] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
                mesh.push_back(vertex(column + right, row + above));
}

} // namespace

std::vector<PlaceholderVertex> capsule_mesh(int sides) {
    const int rings = sides / 4;
    const auto body = [&](int column, int row) {
        const bool upper = row > rings;
        const Vec3 normal = view_direction(360.0 * column / sides, 90.0 * (row - int{upper}) / rings - 90);
        return PlaceholderVertex{normal + up, normal, upper ? 1.0F : 0.0F, 1};
    };
    const auto visor = [&](int column, int row) {
        const Vec3 normal = view_direction(360.0 * column / sides, 90.0 * row / rings - 90);
        return PlaceholderVertex{normal * Vec3(0.85, 0.32, 0.72) + Vec3(0, 1.1, -0.42), normal, 1, 0.04F};
    };
    std::vector<PlaceholderVertex> mesh;
    add_placeholder_sheet(sides, 2 * rings + 1, body, mesh);
    add_placeholder_sheet(sides, 2 * rings, visor, mesh);
    return mesh;
}

std::vector<PlaceholderVertex> cone_mesh(int sides) {
    const Vec3 tip{0, 0.7, -1.3};
    const Vec3 base{0, 0.8, 0.75};
    const auto rim = [&](int index) {
        const double angle = 2 * pi * index / sides;
        return base + Vec3(std::sin(angle), std::cos(angle), 0) * 0.8;
    };
    std::vector<PlaceholderVertex> mesh;
    const auto add = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        for (const Vec3& point : {a, b, c})
            mesh.push_back({point, glm::normalize(glm::cross(b - a, c - a)), 0, 1});
    };
    for (int index = 0; index < sides; ++index) {
        add(rim(index), rim(index + 1), tip);
        if (index >= 2)
            add(rim(0), rim(index), rim(index - 1));
    }
    return mesh;
}

} // namespace feelbench
