#include "core/playtest/page_scenery.h"

#include "core/export/native/data.h"
#include "core/io/json.h"
#include "core/levels/scenery/placeholders.h"
#include "core/levels/scenery/volume_mesh.h"

#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

template <class Vector>
Json list_of(const Vector& vector) {
    Json list;
    for (int index = 0; index < vector.length(); ++index)
        list.push_back(vector[index]);
    return list;
}

template <class Vertices>
std::string vertex_bytes(const Vertices& vertices) {
    return {reinterpret_cast<const char*>(vertices.data()), vertices.size() * sizeof(vertices[0])};
}

Json colors_json(const SceneColors& colors) {
    Json json = {{"horizon", list_of(glm::vec3(colors.horizon))},
                 {"zenith", list_of(glm::vec3(colors.zenith))},
                 {"player", list_of(glm::vec3(colors.player))},
                 {"grid", list_of(colors.grid)}};
    for (const std::uint32_t hue : hues_on_dark)
        json["agents"].push_back(list_of(hex_color(hue)));
    return json;
}

/// A solid that the page places by itself: one that moves, or a model.
Json placed_solid(std::size_t index, const Solid& solid) {
    const Placement start = solid.placement(0);
    const glm::dquat turn = glm::quat_cast(start.axes);
    return {{"index", index},
            {"moves", solid.moves()},
            {"position", list_of(start.origin)},
            {"rotation", {turn.x, turn.y, turn.z, turn.w}}};
}

} // namespace

void add_page_scenery(const World& world, ExportFiles& files) {
    const Level& level = world.level();
    const Vec3 origin = level.spawn.position;
    const SceneColors colors = scene_colors(true);
    const std::vector<Solid> floors = LevelMesh::floors_of(level);
    Json json = {{"origin", list_of(origin)}, {"sun", list_of(sun_direction)}, {"colors", colors_json(colors)},
                 {"floors", Json::array()},   {"solids", Json::array()},       {"labels", Json::array()},
                 {"goals", Json::array()}};
    for (const Solid& floor : floors)
        json["floors"].push_back({{"top", list_of(floor.center + up * (floor.size.y / 2) - origin)},
                                  {"half", list_of(floor.size / 2.0)},
                                  {"yaw", radians(floor.rotation.y)}});

    LevelMesh still(origin, floors);
    Level models{.folder = level.folder};
    for (std::size_t index = 0; index < level.solids.size(); ++index) {
        const Solid& solid = level.solids[index];
        Json placed = placed_solid(index, solid);
        if (solid.shape == Shape::mesh) {
            placed["model"] = models.solids.size();
            models.solids.push_back(
                {.shape = Shape::mesh, .file = solid.file, .scale = solid.scale, .color = solid.color});
        } else if (solid.moves()) {
            LevelMesh own(Vec3(0), {});
            own.add(solid, {}, solid_color(solid, colors), true);
            files[message("scenery/", index)] = vertex_bytes(own.surfaces());
        } else {
            still.add(solid, solid.placement(0), solid_color(solid, colors), false);
        }
        if (solid.shape == Shape::mesh || solid.moves())
            json["solids"].push_back(std::move(placed));
        if (!solid.label.empty())
            json["labels"].push_back(
                {{"text", solid.label}, {"at", list_of(label_anchor(solid, 0))}, {"solid", index}});
    }
    std::vector<VolumeVertex> glass;
    for (const Volume& volume : level.volumes) {
        if (volume.kind == VolumeKind::goal)
            json["goals"].push_back(list_of(volume.center + up * (volume.size.y / 2)));
        add_volume_fittings(volume, world, still);
        add_volume_glass(volume, origin, glass);
    }
    if (!models.solids.empty())
        files["scenery/models.glb"] = level_glb(World(models));
    files["scenery/surfaces"] = vertex_bytes(still.surfaces());
    files["scenery/shadows"] = vertex_bytes(still.shadows());
    files["scenery/glass"] = vertex_bytes(glass);
    files["scenery/capsule"] = vertex_bytes(capsule_mesh(24));
    files["scenery/cone"] = vertex_bytes(cone_mesh(10));
    files["scenery.json"] = json_text(json);
}

} // namespace feelbench
