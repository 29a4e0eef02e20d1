#include "core/sim/crowd_members.h"

#include "core/sim/agent_body.h"
#include "core/sim/crowd.h"
#include "core/steering/scene.h"

namespace feelbench {
namespace {

int characters_wanted(const AgentGroup& group) {
    return group.mover == AgentMover::character ? group.count : 0;
}

bool crowd_matches(const Preset& preset, const Crowd& crowd) {
    return std::ranges::equal(preset.agents, crowd.group_sizes, {}, &AgentGroup::count) &&
           std::ranges::equal(preset.agents, crowd.characters, {}, characters_wanted,
                              [](const auto& characters) { return static_cast<int>(characters.size()); });
}

void fit_characters(const Preset& preset, const AgentGroup& group, const World& world, double time,
                    std::span<Agent> agents, std::vector<Character>& characters) {
    const std::size_t wanted = characters_wanted(group);
    characters.resize(std::min(characters.size(), wanted));
    const CharacterParams controller = driven_controller(preset, group);
    CharacterScratch scratch;
    while (characters.size() < wanted) {
        Agent& agent = agents[characters.size()];
        characters.push_back(start_character(controller, world, agent.position, agent.yaw, time, scratch));
        agent.position = characters.back().position;
        agent.grounded = characters.back().footing.grounded;
    }
}

} // namespace

CharacterParams driven_controller(const Preset& preset, const AgentGroup& group) {
    CharacterParams params = preset.character;
    params.body.kind = BodyKind::kinematic;
    params.body.radius = group.radius;
    params.stick = {};
    params.move.controls = Controls::camera_relative;
    params.move.along_facing = false;
    params.move.back_scale = 1;
    params.move.walk_speed = group.max_speed;
    return params;
}

Vec2 home_of(const AgentGroup& group, const Spawn& spawn) {
    return spawn.to_world({group.home_right, group.home_back});
}

Agent spawn_agent(const Preset& preset, const World& world, int group, int member, int number, double time) {
    const Level& level = world.level();
    const AgentGroup& params = preset.agents[group];
    Agent agent{.yaw = wrap_degrees(level.spawn.yaw), .group = group};
    if (number < std::ssize(level.agent_spawns)) {
        agent.position = level.agent_spawns[number];
        agent.grounded =
            world.cast(sphere_center(agent.position, params.radius), agent.position - up * 0.01, 0, time).has_value();
        return agent;
    }
    const Vec2 wanted = home_of(params, level.spawn) +
                        turned(steering::scatter_offset(params, preset.seed, group, member), level.spawn.yaw);
    const auto place = find_standing_place(world, level.spawn.position, wanted, params.radius, time, Sight::any);
    agent.position = place.value_or(level.spawn.position);
    agent.grounded = place.has_value();
    return agent;
}

void adapt_crowd(const Preset& preset, const World& world, State& state) {
    Crowd& crowd = state.crowd;
    if (crowd_matches(preset, crowd))
        return;
    crowd.group_sizes.resize(preset.agents.size());
    crowd.characters.resize(preset.agents.size());
    std::size_t total = 0;
    for (const AgentGroup& group : preset.agents)
        total += group.count;
    std::vector<Agent> agents;
    agents.reserve(total);
    auto old = crowd.agents.begin();
    for (int index = 0; index < std::ssize(preset.agents); ++index) {
        const AgentGroup& group = preset.agents[index];
        const int kept = std::min(group.count, crowd.group_sizes[index]);
        agents.insert(agents.end(), old, old + kept);
        old += crowd.group_sizes[index];
        for (int member = kept; member < group.count; ++member)
            agents.push_back(spawn_agent(preset, world, index, member, static_cast<int>(agents.size()), state.time));
        crowd.group_sizes[index] = group.count;
        fit_characters(preset, group, world, state.time, std::span(agents).last(group.count), crowd.characters[index]);
    }
    crowd.agents = std::move(agents);
}

} // namespace feelbench
