#include "core/assets/collision_mesh.h"

#include "core/assets/load_model.h"
#include "core/assets/pose.h"
#include "core/io/text.h"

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

} // namespace feelbench
