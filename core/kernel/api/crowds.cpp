#include "core/kernel/api/handles.h"

#include <limits>

using namespace feelbench;
using namespace feelbench::api;

namespace {

/// Brings the crowd up to date with the level and with its preset.
CrowdLevel prepare_crowd(fb_world& world, CrowdObject& crowd, double time) {
    const CollisionWorld& colliders = world.scene().world;
    if (crowd.obstacles_revision != world.level_revision)
        crowd.obstacles = find_obstacles(colliders, crowd.spawn.position.y);
    crowd.obstacles_revision = world.level_revision;
    const CrowdLevel level{colliders, crowd.spawn, {}, crowd.obstacles, crowd.kill_height, crowd.navigation};
    adapt_crowd(*crowd.preset, level, time, crowd.state);
    return level;
}

CrowdTargets checked_targets(Call& call, const fb_targets* targets) {
    const fb_targets given = call.read(targets, "targets");
    const auto* player = call.optional_object<CharacterObject>(given.player);
    const auto* camera = call.optional_object<CameraObject>(given.camera);
    return {.player = player ? &player->state.character : nullptr,
            .player_radius = player ? player->preset->character.body.radius : 0,
            .point = flat(call.vector(given.point, "point")),
            .cursor = flat(call.vector(given.cursor, "cursor")),
            .camera_yaw = camera ? camera->state.camera.view.yaw : 0};
}

/// Steps the agents with the chosen ids, or all.
fb_result step_chosen(Call& call, fb_world* world, fb_id id, const fb_targets* targets,
                      std::optional<std::vector<int32_t>> chosen) {
    auto* crowd = call.object<CrowdObject>(id);
    const CrowdTargets checked = checked_targets(call, targets);
    call.tick_begun();
    if (call.failed())
        return call.result();
    const std::vector<Agent>& agents = crowd->state.agents;
    const auto is_chosen = [&](const Agent& agent) { return !chosen || std::ranges::binary_search(*chosen, agent.id); };
    if (chosen) {
        std::ranges::sort(*chosen);
        if (std::ranges::count_if(agents, is_chosen) != std::ssize(*chosen))
            return call.fail(FB_ERROR_ID, "an agent's id is repeated, or is not in the crowd");
    }
    const CrowdLevel level = prepare_crowd(*world, *crowd, world->clock.start);
    const CrowdStep step(*crowd->preset, level, checked, world->clock.start, world->clock.dt, crowd->state,
                         crowd->snapshot);
    for (int group = 0; group < std::ssize(crowd->state.groups); ++group) {
        if (!chosen) {
            step.step_agents(step.order(group), world->worker);
            continue;
        }
        for (const steering::Body& body : step.order(group))
            if (is_chosen(agents[body.id]))
                step.step_agents({&body, 1}, world->worker);
    }
    if (auto* camera = world->find<CameraObject>(call.read(targets, "targets").camera)) {
        for (const Agent& agent : agents)
            if (is_chosen(agent))
                camera->offer({agent.id, agent.position});
    }
    return FB_OK;
}

} // namespace

fb_result fb_crowd_create(fb_world* world, const fb_crowd_def* def, fb_id* crowd) {
    Call call(world, __func__);
    const fb_crowd_def given = call.read(def, "def");
    const auto* preset = call.object<PresetObject>(given.preset);
    const Spawn spawn{call.vector(given.spawn, "spawn"), call.number(given.yaw, "yaw", angle_limit)};
    const double drop = call.number(given.fall_limit, "fall_limit", 0, length_limit);
    call.pointer(crowd, "crowd");
    if (call.failed())
        return call.result();
    CrowdObject made{preset->data, spawn,
                     drop > 0 ? spawn.position.y - drop : -std::numeric_limits<double>::infinity()};
    prepare_crowd(*world, made, world->clock.end);
    *crowd = world->add(std::move(made));
    return FB_OK;
}

fb_result fb_crowd_load_navigation(fb_world* world, fb_id crowd, const void* bytes, uint32_t size) {
    Call call(world, __func__);
    auto* object = call.object<CrowdObject>(crowd);
    call.pointer(bytes, "bytes");
    call.number(size, "size", 0, 1e9);
    if (call.failed())
        return call.result();
    auto navigation = paths::read_navigation({static_cast<const char*>(bytes), size});
    if (!navigation)
        return call.fail(FB_ERROR_ARGUMENT, "these bytes are not an export's navigation.bin, or were cut or changed");
    object->navigation = std::move(*navigation);
    return FB_OK;
}

fb_result fb_crowd_step(fb_world* world, fb_id crowd, const fb_targets* targets) {
    Call call(world, __func__);
    return step_chosen(call, world, crowd, targets, std::nullopt);
}

fb_result fb_crowd_step_agents(fb_world* world, fb_id crowd, const fb_targets* targets, const int32_t* agents,
                               uint32_t count) {
    Call call(world, __func__);
    call.number(count, "count", 0, agent_limit);
    if (count > 0)
        call.pointer(agents, "agents");
    return call.failed() ? call.result()
                         : step_chosen(call, world, crowd, targets, std::vector(agents, agents + count));
}

fb_result fb_crowd_add(fb_world* world, fb_id crowd, int32_t group, fb_vec3 feet, double yaw, int32_t* agent) {
    Call call(world, __func__);
    auto* object = call.object<CrowdObject>(crowd);
    call.index(group, "group", object ? object->preset->agents.size() : 0);
    const Vec3 place = call.vector(feet, "feet");
    call.number(yaw, "yaw", angle_limit);
    call.pointer(agent, "agent");
    if (call.failed())
        return call.result();
    prepare_crowd(*world, *object, world->clock.end);
    if (std::ssize(object->state.agents) >= agent_limit)
        return call.fail(FB_ERROR_ARGUMENT, "the crowd is at its limit of ", agent_limit, " agents");
    *agent = add_agent(*object->preset, world->scene(), group, place, yaw, object->state);
    return FB_OK;
}

fb_result fb_crowd_remove(fb_world* world, fb_id crowd, int32_t agent) {
    Call call(world, __func__);
    auto* object = call.object<CrowdObject>(crowd);
    if (call.failed())
        return call.result();
    const int number = object->state.number_of(agent);
    if (number < 0)
        return call.fail(FB_ERROR_ID, "the crowd has no agent with the id ", agent);
    remove_agent(number, object->state);
    return FB_OK;
}

fb_result fb_crowd_count(fb_world* world, fb_id crowd, uint32_t* count) {
    Call call(world, __func__);
    auto* object = call.object<CrowdObject>(crowd);
    call.pointer(count, "count");
    if (call.failed())
        return call.result();
    prepare_crowd(*world, *object, world->clock.end);
    *count = static_cast<uint32_t>(object->state.agents.size());
    return FB_OK;
}

fb_result fb_crowd_read(fb_world* world, fb_id crowd, uint32_t index, fb_agent* agent) {
    Call call(world, __func__);
    const auto* object = call.object<CrowdObject>(crowd);
    call.index(index, "index", object ? object->state.agents.size() : 0);
    if (call.failed())
        return call.result();
    const Agent& one = object->state.agents[index];
    return call.write({.id = one.id,
                       .group = one.group,
                       .grounded = one.grounded ? 1 : 0,
                       .position = to_c(one.position),
                       .velocity = to_c(one.velocity),
                       .yaw = one.yaw,
                       .travelled = one.travelled},
                      agent, "agent");
}
