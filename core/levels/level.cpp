#include "core/levels/level.h"

#include "core/io/text.h"

#include <array>

namespace feelbench {

const char* kind_of(const Solid& solid) {
    constexpr std::array names{"Box", "Post", "Ramp", "Stairs", "Model"};
    return solid.moves() ? "Moving platform" : names.at(static_cast<std::size_t>(solid.shape));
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
