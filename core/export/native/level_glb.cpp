#include "core/assets/load_model.h"
#include "core/assets/pose.h"
#include "core/export/native/data.h"
#include "core/export/native/glb_writer.h"
#include "core/export/native/shapes.h"
#include "core/levels/world.h"

namespace feelbench {
namespace {

std::string_view colour_of(const Solid& solid) {
    if (!solid.color.empty())
        return solid.color;
    if (solid.moves())
        return "#e0a458";
    return solid.shape == Shape::box && solid.size.x * solid.size.z >= 300 ? "#a9b0ba" : "#97a3bb";
}

Mesh faces_of(const Solid& solid) {
    Mesh mesh;
    for (const LocalBox& box : boxes_of(solid))
        add_box_faces(mesh, box.center, box.size);
    if (solid.shape == Shape::cylinder) {
        const double r = solid.radius;
        const double h = solid.height / 2;
        add_turned_outline(mesh, {{{0, -h}, {0, -1}}, {{r, -h}, {0, -1}}});
        add_turned_outline(mesh, {{{r, -h}, {1, 0}}, {{r, h}, {1, 0}}});
        add_turned_outline(mesh, {{{r, h}, {0, 1}}, {{0, h}, {0, 1}}});
    } else if (solid.shape == Shape::ramp) {
        const auto [points, indices] = ramp_triangles(solid.size);
        for (std::size_t at = 0; at < indices.size(); at += 3)
            add_flat_triangle(mesh, points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]);
    }
    return mesh;
}

class LevelGlb {
public:
    void add_solid(const std::string& name, const Level& level, const Solid& solid) {
        if (solid.shape == Shape::mesh)
            place(name, model_mesh(level.mesh_file(solid), solid.color), solid.center, solid.rotation, solid.scale);
        else
            place(name, plain_mesh(faces_of(solid), colour_of(solid), 1), solid.center, solid.rotation, 1);
    }
    void add_box(const std::string& name, const auto& box, std::string_view colour, float alpha) {
        place(name, plain_mesh(faces_of({.size = box.size}), colour, alpha), box.center, box.rotation, 1);
    }
    std::string bytes() const { return glb_.bytes(); }

private:
    void place(const std::string& name, std::size_t mesh, const Vec3& center, const Vec3& rotation, double scale) {
        const Transform transform{center, glm::quat_cast(glm::mat3(rotation_matrix(rotation))), Vec3(scale)};
        glb_.node(glb_.add_node(name, transform, {}))["mesh"] = mesh;
    }
    std::size_t material(std::string_view colour, float alpha) {
        const auto [entry, is_new] = materials_.try_emplace({std::string(colour), alpha});
        if (is_new)
            entry->second = glb_.add_material({linear_colour(colour, alpha)});
        return entry->second;
    }
    std::size_t plain_mesh(const Mesh& mesh, std::string_view colour, float alpha) {
        const Json primitive = glb_.primitive(mesh.vertices, mesh.indices, material(colour, alpha));
        return glb_.add("meshes", {{"primitives", Json::array({primitive})}});
    }
    /// A model that is placed many times is written once.
    std::size_t model_mesh(const Path& file, const std::string& colour) {
        const auto [entry, is_new] = models_.try_emplace({file, colour});
        if (!is_new)
            return entry->second;
        const std::shared_ptr<const Model> model = load_model(file);
        const std::vector<std::size_t> own = colour.empty() ? glb_.add_materials(*model) : std::vector<std::size_t>();
        Json primitives;
        for (const Mesh& mesh : model->meshes)
            primitives.push_back(glb_.primitive(rest_vertices(*model, mesh), mesh.indices,
                                                colour.empty() ? own[mesh.material] : material(colour, 1)));
        return entry->second = glb_.add("meshes", {{"primitives", std::move(primitives)}});
    }

    GlbWriter glb_;
    std::map<std::pair<std::string, float>, std::size_t> materials_;
    std::map<std::pair<Path, std::string>, std::size_t> models_;
};

} // namespace

std::string level_glb(const World& world) {
    const Level& level = world.level();
    LevelGlb glb;
    int number = 0;
    for (const Solid& solid : level.solids)
        glb.add_solid((solid.moves() ? "moving_" : "solid_") + std::to_string(number++), level, solid);
    for (const Prop& prop : level.props)
        glb.add_box("prop_" + std::to_string(number++), prop, "#c99a70", 1);
    // In the order of VolumeKind.
    constexpr std::array<std::string_view, 5> tints{"#b58fd9", "#3d9be9", "#e0c058", "#e9763d", "#3fbf7f"};
    for (const Volume& volume : level.volumes)
        glb.add_box("volume_" + std::to_string(number++), volume, tints.at(static_cast<std::size_t>(volume.kind)),
                    volume.kind == VolumeKind::zone ? 0.12F : 0.35F);
    return glb.bytes();
}

} // namespace feelbench
