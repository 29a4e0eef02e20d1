#include "core/world/level.h"

#include "core/io/text.h"

namespace feelbench {

glm::dmat3 rotation_matrix(const Vec3& rotation) {
    const auto about = [](int axis, double angle) {
        glm::dmat3 matrix(1);
        const int a = (axis + 1) % 3;
        const int b = (axis + 2) % 3;
        matrix[a][a] = matrix[b][b] = std::cos(radians(angle));
        matrix[a][b] = std::sin(radians(angle));
        matrix[b][a] = -matrix[a][b];
        return matrix;
    };
    return about(1, rotation.y) * about(0, rotation.x) * about(2, rotation.z);
}

Placement Solid::placement(double time) const {
    const double out = (1 - std::cos(2 * pi * time / motion.period)) / 2;
    return {rotation_matrix(rotation + up * (motion.spin * time)), center + motion.offset * out};
}

Vec3 Solid::velocity_at(const Vec3& point, double time) const {
    const Vec3 travel = motion.offset * (pi / motion.period * std::sin(2 * pi * time / motion.period));
    return travel + glm::cross(up * radians(motion.spin), point - placement(time).origin);
}

std::vector<LocalBox> boxes_of(const Solid& solid) {
    const int count = solid.shape == Shape::stairs ? solid.steps : solid.shape == Shape::box ? 1 : 0;
    std::vector<LocalBox> boxes;
    for (int step = 0; step < count; ++step) {
        // Each step is a slab that runs to the back, so that a tread has no seam.
        const Vec3 size{solid.size.x, solid.size.y / count, solid.size.z * (count - step) / count};
        boxes.push_back({{0, size.y * (step + 0.5) - solid.size.y / 2, (size.z - solid.size.z) / 2}, size});
    }
    return boxes;
}

Triangles ramp_triangles(const Vec3& size) {
    const glm::vec3 h(size / 2.0);
    return {{{-h.x, -h.y, h.z},
             {h.x, -h.y, h.z},
             {h.x, -h.y, -h.z},
             {-h.x, -h.y, -h.z},
             {h.x, h.y, -h.z},
             {-h.x, h.y, -h.z}},
            {0, 1, 4, 0, 4, 5, 0, 3, 2, 0, 2, 1, 2, 3, 5, 2, 5, 4, 1, 2, 4, 0, 5, 3}};
}

Path Level::mesh_file(const Solid& solid) const {
    return folder / to_path(solid.file);
}

Level flat_level() {
    return {.name = "Flat ground", .solids = {{.center = {0, -0.5, 0}, .size = {20'000, 1, 20'000}}}};
}

} // namespace feelbench
