#include "core/export/scene_file.h"

#include "core/assets/collision_mesh.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/io/round_numbers.h"
#include "core/levels/world.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

Json triple(const Vec3& v) {
    return {v.x, v.y, v.z};
}

/// Engines keep positions in 32 bits, whose steps pass 0.03 mm at this distance, and add up over a run.
Vec3 origin_of(const Level& level) {
    constexpr double far = 256;
    return glm::length(level.spawn.position) > far ? glm::round(level.spawn.position) : Vec3(0);
}

Json triangles_json(const Triangles& triangles, double scale, bool convex) {
    Json vertices = Json::array();
    for (const glm::vec3& vertex : triangles.vertices)
        for (int axis = 0; axis < 3; ++axis)
            vertices.push_back(rounded_to(vertex[axis] * scale, 5));
    return {{"convex", convex}, {"vertices", std::move(vertices)}, {"indices", triangles.indices}};
}

/// For each solid, the one that carries its triangles: of those that place one file, the first at the largest scale,
/// so that no copy magnifies the rounding.
std::vector<std::size_t> originals_of(const Level& level) {
    std::map<Path, std::vector<std::size_t>> placements;
    std::vector<std::size_t> originals(level.solids.size());
    for (std::size_t index = 0; index < level.solids.size(); ++index)
        if (level.solids[index].shape == Shape::mesh)
            placements[resolved(level.mesh_file(level.solids[index]))].push_back(index);
    for (const auto& [file, solids] : placements) {
        const std::size_t largest =
            std::ranges::max(solids, {}, [&](std::size_t index) { return level.solids[index].scale; });
        for (const std::size_t index : solids)
            originals[index] = largest;
    }
    return originals;
}

Json solid_json(const Level& level, std::size_t index, std::size_t original, const Vec3& origin) {
    const Solid& solid = level.solids[index];
    Json json = {{"center", triple(solid.center - origin)},
                 {"rotation", triple(solid.rotation)},
                 {"ground", solid.ground},
                 {"color", solid.color},
                 {"label", solid.label}};
    if (solid.moves())
        json["motion"] = {
            {"offset", triple(solid.motion.offset)}, {"period", solid.motion.period}, {"spin", solid.motion.spin}};
    for (const LocalBox& box : boxes_of(solid))
        json["boxes"].push_back({{"center", triple(box.center)}, {"size", triple(box.size)}});
    if (solid.shape == Shape::cylinder)
        json["cylinder"] = {{"radius", solid.radius}, {"height", solid.height}};
    if (solid.shape == Shape::ramp)
        json["triangles"] = triangles_json(ramp_triangles(solid.size), 1, true);
    if (solid.shape == Shape::mesh && original == index)
        json["triangles"] = triangles_json(load_triangles(level.mesh_file(solid)), solid.scale, false);
    else if (solid.shape == Shape::mesh)
        json["copy"] = {{"of", original}, {"scale", solid.scale / level.solids[original].scale}};
    return json;
}

} // namespace

std::string scene_text(const World& world) {
    const Level& level = world.level();
    const Vec3 origin = origin_of(level);
    Json json = {{"format", "feelbench-scene"},
                 {"version", 1},
                 {"name", level.name},
                 {"origin", triple(origin)},
                 {"spawn", {{"position", triple(level.spawn.position - origin)}, {"yaw", level.spawn.yaw}}},
                 {"kill_height", world.kill_height() - origin.y}};
    for (const char* list : {"agent_spawns", "obstacles", "solids", "props"})
        json[list] = Json::array();
    for (const Vec3& place : level.agent_spawns)
        json["agent_spawns"].push_back(triple(place - origin));
    for (const steering::Disc& obstacle : world.obstacles())
        json["obstacles"].push_back({{"center", {obstacle.center.x - origin.x, obstacle.center.y - origin.z}},
                                     {"radius", obstacle.radius},
                                     {"bottom", obstacle.bottom - origin.y},
                                     {"top", obstacle.top - origin.y}});
    const std::vector<std::size_t> originals = originals_of(level);
    for (std::size_t index = 0; index < level.solids.size(); ++index)
        json["solids"].push_back(solid_json(level, index, originals[index], origin));
    for (const Prop& prop : level.props)
        json["props"].push_back({{"center", triple(prop.center - origin)},
                                 {"rotation", triple(prop.rotation)},
                                 {"size", triple(prop.size)},
                                 {"mass", prop.mass}});
    return json_text(json);
}

} // namespace feelbench
