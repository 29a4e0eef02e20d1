#include "core/assets/collision_mesh.h"

#include "core/assets/load_model.h"
#include "core/assets/pose.h"
#include "core/io/round_numbers.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {

Triangles load_triangles(const Path& file) {
    const std::shared_ptr<const Model> model = load_model(file);
    if (model->meshes.empty())
        throw Error(to_text(file) + ": has no triangles");
    const std::vector<glm::mat4> palette = joint_palette(*model, rest_pose(*model));
    Triangles triangles;
    triangles.indices.reserve(model->triangles() * 3);
    for (const Mesh& mesh : model->meshes) {
        const auto first = static_cast<std::uint32_t>(triangles.vertices.size());
        for (const Vertex& vertex : mesh.vertices)
            triangles.vertices.push_back(skinned_position(vertex, palette));
        for (const std::uint32_t index : mesh.indices)
            triangles.indices.push_back(first + index);
    }
    return triangles;
}

std::optional<std::string> level_unit_hint(const Path& file) {
    // A room in inches is over 100 high, and a yard in centimetres over 2,000 across.
    constexpr float tallest = 100;
    constexpr float widest = 2000;
    constexpr float narrowest = 3;
    const std::shared_ptr<const Model> model = load_model(file);
    const glm::vec3 size = model_bounds(*model, rest_pose(*model)).size();
    const float across = std::max(size.x, size.z);
    const bool large = size.y > tallest || across > widest;
    if (!large && across >= narrowest)
        return std::nullopt;
    return fmt::format("{}: is {:g} m high and {:g} m across; if that is too {}, set its Unit scale (\"scale\" in a "
                       "level file) to {}",
                       to_text(file), rounded_to(size.y, 2), rounded_to(across, 2), large ? "large" : "small",
                       large ? "0.01 for centimetres or 0.0254 for inches" : "more than 1, such as 100");
}

} // namespace feelbench
