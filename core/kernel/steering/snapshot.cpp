#include "core/kernel/steering/snapshot.h"

#include "core/kernel/steering/crowding.h"
#include "core/kernel/steering/movers.h"

namespace feelbench {
namespace {

void lay_route(const AgentGroup& group, const Spawn& spawn, steering::Route& route) {
    route.corners.clear();
    route.loops = group.path_loops;
    if (group.path.empty() || !(group.uses(Target::path) || group.has(BehaviourKind::follow_path)))
        return;
    for (const Vec2& corner : group.path)
        route.corners.push_back(spawn.to_world(corner));
    if (route.loops)
        route.corners.push_back(spawn.to_world(group.path.front()));
}

void find_ranges(steering::GroupSnapshot& group) {
    group.range = group.strangers_range = 0;
    for (const Behaviour& b : group.params->behaviours) {
        if (!needs_neighbours(b) || b.weight <= 0)
            continue;
        group.range = std::max(group.range, b.range);
        if (b.among == Among::everyone)
            group.strangers_range = std::max(group.strangers_range, b.range);
    }
}

/// A grid is quickest with cells about as wide as its searches. With none of its own, this is a fair guess.
double cell_size_for(double range, const AgentGroup& group) {
    if (range > 0)
        return range;
    return group.settles() ? std::min(steering::crowding_range(group) / 2, 8 * group.radius) : 3;
}

void prepare_navigation(const paths::Navigation* navigation, const steering::Scene& scene,
                        steering::GroupSnapshot& group) {
    const AgentGroup& params = *group.params;
    group.navigation = params.navigate && navigation && navigation->mesh().size() > 0 ? navigation : nullptr;
    group.braking = std::max(steering::braking_power(params, scene.dt), 0.01);
    if (group.navigation && navigation->braking() > 0)
        group.braking = std::min(group.braking, navigation->braking());

    std::optional<paths::Goal> goal;
    if (params.target == Target::point || params.target == Target::cursor)
        goal = {params.target == Target::point ? scene.point : scene.cursor};
    else if (params.target == Target::home)
        goal = {group.home.position};
    else if (params.target == Target::player && scene.has_player)
        goal = paths::Goal::of(to_3d(scene.player.position, scene.player_floor));
    if (group.navigation && params.flow_field && goal)
        group.flow.build(*navigation, *goal);
    else
        group.flow = {};
}

void read_intents(const PresetData& preset, const Crowd& crowd, std::vector<steering::Intent>& intents) {
    intents.clear();
    for (std::size_t index = 0; index < crowd.groups.size(); ++index) {
        const CrowdGroup& group = crowd.groups[index];
        for (const Journey& journey : group.journeys)
            intents.push_back({journey.arrival.goal, journey.arrival.remaining, journey.arrival.settled,
                               preset.agents[index].avoid_collisions && journey.crossing.link < 0});
        intents.resize(intents.size() + group.size - group.journeys.size());
    }
}

/// One grid of everyone, so that a search costs the same however many groups there are.
void index_everyone(steering::CrowdSnapshot& snapshot, steering::Scene& scene) {
    double cell_size = 0;
    for (const steering::GroupSnapshot& group : snapshot.groups)
        if (group.strangers_range > 0 || group.params->settles())
            cell_size = std::max(cell_size, cell_size_for(group.strangers_range, *group.params));
    if (snapshot.groups.size() == 1) {
        scene.everyone = &snapshot.groups.front().grid;
    } else if (cell_size > 0) {
        snapshot.bodies.clear();
        for (const steering::GroupSnapshot& group : snapshot.groups)
            snapshot.bodies.insert(snapshot.bodies.end(), group.bodies.begin(), group.bodies.end());
        snapshot.grid.build(snapshot.bodies, cell_size);
        scene.everyone = &snapshot.grid;
    }
}

} // namespace

void take_snapshot(const PresetData& preset, const CrowdLevel& level, const Crowd& crowd,
                   steering::CrowdSnapshot& snapshot, steering::Scene& scene) {
    snapshot.groups.resize(preset.agents.size());
    int number = 0;
    for (std::size_t index = 0; index < snapshot.groups.size(); ++index) {
        const AgentGroup& params = preset.agents[index];
        steering::GroupSnapshot& group = snapshot.groups[index];
        group.params = &params;
        group.home = {home_of(params, level.spawn), Vec2(0), level.spawn.position.y, level.spawn.yaw};
        group.gain = steering::steering_gain(params, scene.dt);
        find_ranges(group);
        lay_route(params, level.spawn, group.route);
        prepare_navigation(index < level.navigation.size() ? level.navigation[index].get() : nullptr, scene, group);
        group.bodies.resize(crowd.groups[index].size);
        for (steering::Body& body : group.bodies) {
            const Agent& agent = crowd.agents[number];
            body = {flat(agent.position), flat(agent.velocity), agent.position.y, agent.yaw, params.radius, number++};
        }
        group.grid.build(group.bodies, cell_size_for(group.range, params));
        if (!group.bodies.empty())
            scene.largest_radius = std::max(scene.largest_radius, params.radius);
    }
    scene.snapshots = snapshot.groups;
    index_everyone(snapshot, scene);
    if (std::ranges::any_of(preset.agents, &AgentGroup::settles))
        read_intents(preset, crowd, snapshot.intents);
    scene.intents = snapshot.intents;
}

} // namespace feelbench
