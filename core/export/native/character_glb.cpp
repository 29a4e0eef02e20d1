#include "core/animation/load_figure.h"
#include "core/export/native/data.h"
#include "core/export/native/glb_writer.h"
#include "core/export/native/shapes.h"

#include <fmt/ranges.h>
#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace feelbench {
namespace {

constexpr double baked_frames_a_second = 30;

/// Of what the role plays of its clip. A held pose is given some length, since engines drop a clip that has none.
double baked_seconds(const AnimatedModel& animated, Role role) {
    const RolePlayback& playback = animated.roles[role];
    const double seconds = (playback.to - playback.from) * animated.clip_of(role).seconds;
    return seconds > 1e-3 ? seconds : 1;
}

/// glTF binds a node once in a skin, so each joint gets a node of its own under the one that it follows.
void add_skinned_model(GlbWriter& glb, const Model& model, const std::vector<std::size_t>& nodes) {
    std::vector<std::size_t> joints;
    std::vector<float> matrices;
    const auto bind = [&](std::size_t node, const glm::mat4& inverse) {
        joints.push_back(node);
        matrices.insert(matrices.end(), glm::value_ptr(inverse), glm::value_ptr(inverse) + 16);
    };
    std::set<std::size_t> bound;
    for (const Joint& joint : model.joints) {
        const std::size_t node = nodes[joint.node];
        bind(bound.insert(node).second ? node : glb.add_node(fmt::format("joint_{}", joints.size()), {}, node),
             joint.inverse_bind);
    }
    // With every node in the skin, an engine makes one skeleton of them.
    for (const std::size_t node : nodes)
        if (!bound.contains(node))
            bind(node, glm::mat4(1));

    const std::vector<std::size_t> materials = glb.add_materials(model);
    Json primitives;
    for (const Mesh& mesh : model.meshes)
        primitives.push_back(glb.primitive(mesh.vertices, mesh.indices, materials[mesh.material], true));
    const Json skinned = {
        {"mesh", glb.add("meshes", {{"primitives", std::move(primitives)}})},
        {"skin", glb.add("skins", {{"joints", joints}, {"inverseBindMatrices", glb.add_floats(matrices, 16)}})}};
    glb.node(glb.add_node("feelbench_skin", {}, {})).update(skinned);
}

/// Each role's poses, as the window shows them: trimmed, reversed, in phase, and with no root motion.
PerRole<std::vector<Pose>> baked_poses(const Figure& figure) {
    PerRole<std::vector<Pose>> poses;
    for (const Role role : all_roles) {
        const double seconds = baked_seconds(figure.animated(), role);
        const int frames = std::clamp(static_cast<int>(std::ceil(seconds * baked_frames_a_second)), 1, 3600);
        AnimationState state;
        state.weights = {};
        state.weights[role] = 1;
        state.in_phase = true;
        for (int frame = 0; frame <= frames; ++frame) {
            state.clocks[role].seconds = seconds * frame / frames;
            poses[role].push_back(figure.pose(state));
        }
    }
    return poses;
}

/// A translation, a rotation or a scale of one node in each pose, as glTF's numbers.
std::vector<float> channel_of(std::span<const Pose> poses, std::size_t node, std::string_view path) {
    std::vector<float> numbers;
    for (const Pose& pose : poses) {
        const auto& [at, turn, scale] = pose[node];
        const glm::vec3& vector = path == "scale" ? scale : at;
        if (path == "rotation")
            numbers.insert(numbers.end(), {turn.x, turn.y, turn.z, turn.w});
        else
            numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
    }
    return numbers;
}

bool stays_at(const std::vector<float>& numbers, const std::vector<float>& value) {
    for (std::size_t index = 0; index < numbers.size(); ++index)
        if (numbers[index] != value[index % value.size()])
            return false;
    return true;
}

/// Every clip has every channel that any of them moves, so that engines blend them alike.
void add_role_clips(GlbWriter& glb, const Figure& figure, const std::vector<std::size_t>& nodes) {
    const PerRole<std::vector<Pose>> poses = baked_poses(figure);
    const std::vector<Pose> rest{rest_pose(figure.model())};
    std::vector<std::pair<std::size_t, std::string_view>> moved{{0, "translation"}};
    for (std::size_t node = 0; node < nodes.size(); ++node)
        for (const std::string_view path : {"translation", "rotation", "scale"})
            if (std::pair(node, path) != moved.front() && std::ranges::any_of(all_roles, [&](Role role) {
                    return !stays_at(channel_of(poses[role], node, path), channel_of(rest, node, path));
                }))
                moved.emplace_back(node, path);

    for (const Role role : all_roles) {
        const double seconds = baked_seconds(figure.animated(), role);
        std::vector<float> times(poses[role].size());
        for (std::size_t frame = 0; frame < times.size(); ++frame)
            times[frame] = static_cast<float>(seconds * frame / (times.size() - 1));
        const std::size_t input = glb.add_floats(times, 1);
        Json channels;
        Json samplers;
        for (const auto& [node, path] : moved) {
            channels.push_back({{"sampler", samplers.size()}, {"target", {{"node", nodes[node]}, {"path", path}}}});
            const std::size_t output = glb.add_floats(channel_of(poses[role], node, path), path == "rotation" ? 4 : 3);
            samplers.push_back({{"input", input}, {"output", output}});
        }
        glb.add("animations", {{"name", role_names[role]}, {"channels", channels}, {"samplers", samplers}});
    }
}

Json roles_json(const Figure& figure, const AnimationParams& params) {
    Json roles;
    for (const Role role : all_roles) {
        const RolePlayback& playback = figure.animated().roles[role];
        const double seconds = baked_seconds(figure.animated(), role);
        AnimationState alone;
        alone.weights = {};
        const double standing = glm::length(figure.placement(alone, 0)[1]);
        alone.weights[role] = 1;
        roles.push_back(
            {{"name", role_names[role]},
             {"source", figure.animated().clip_of(role).name},
             {"seconds", seconds},
             {"loops", playback.loops},
             {"speed", figure.clip_speed(role)},
             {"cycle", params.style == AnimationStyle::blend && is_gait(role) ? seconds / playback.stride.cycles : 0},
             {"height", glm::length(figure.placement(alone, 0)[1]) / standing}});
    }
    return roles;
}

void add_figure(GlbWriter& glb, const Figure& figure) {
    const std::size_t root = glb.add_node("feelbench_fit", to_transform(figure.placement({}, 0)), {});
    std::vector<std::size_t> nodes;
    for (const Node& node : figure.model().nodes)
        nodes.push_back(glb.add_node(node.name.empty() ? fmt::format("node_{}", nodes.size()) : node.name, node.rest,
                                     node.parent < 0 ? root : nodes[node.parent]));
    add_skinned_model(glb, figure.model(), nodes);
    add_role_clips(glb, figure, nodes);
}

void add_capsule(GlbWriter& glb, const BodyParams& body) {
    const double height = body.capsule_height(false);
    std::vector<OutlinePoint> outline;
    for (const double start : {-90.0, 0.0}) {
        for (int step = 0; step <= 6; ++step) {
            const Vec2 normal{std::cos(radians(start + 15 * step)), std::sin(radians(start + 15 * step))};
            outline.push_back({normal * body.radius + Vec2(0, start < 0 ? body.radius : height - body.radius), normal});
        }
    }
    Mesh trunk;
    add_turned_outline(trunk, outline);
    Mesh visor;
    add_box_faces(visor, {0, height - body.radius, -0.6 * body.radius}, Vec3(1.4, 0.4, 1) * body.radius);
    Json primitives;
    for (const auto& [mesh, colour] : {std::pair{&trunk, "#3d7fd9"}, {&visor, "#f4f7fb"}})
        primitives.push_back(glb.primitive(mesh->vertices, mesh->indices, glb.add_material({linear_colour(colour)})));
    const std::size_t mesh = glb.add("meshes", {{"primitives", std::move(primitives)}});
    glb.node(glb.add_node("capsule", {}, {}))["mesh"] = mesh;
}

} // namespace

void add_character_files(const Preset& preset, Export& made) {
    std::optional<Figure> figure;
    try {
        if (!preset.model.file.empty())
            figure.emplace(load_animated_model(preset.model, preset.folder),
                           fit_to(preset.character.body, preset.model));
    } catch (const Error& error) {
        made.limitations.push_back({{"model.file"}, fmt::format("A capsule stands in for it. {}", error.what())});
    }
    GlbWriter glb;
    if (figure)
        add_figure(glb, *figure);
    else
        add_capsule(glb, preset.character.body);
    if (!glb.left_out().empty())
        made.limitations.push_back(
            {{"model.file"},
             fmt::format("glTF holds only PNG, JPEG and WebP, so these textures are left out: {}.",
                         fmt::join(glb.left_out(), ", "))});
    made.files["character.glb"] = glb.bytes();
    made.files["character.json"] =
        json_text({{"format", "feelbench-character"},
                   {"version", 1},
                   {"roles", figure ? roles_json(*figure, preset.animation) : Json::array()}});
}

} // namespace feelbench
