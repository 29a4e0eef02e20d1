#include "core/kernel/steering/crowd.h"

#include "core/kernel/math/random.h"
#include "core/kernel/steering/agent_body.h"
#include "core/kernel/steering/scene.h"

namespace feelbench {
namespace {

std::size_t characters_wanted(const AgentGroup& params, const CrowdGroup& group) {
    return params.mover == AgentMover::character ? group.size : 0;
}

std::size_t journeys_wanted(const AgentGroup& params, const CrowdGroup& group) {
    return params.remembers() ? group.size : 0;
}

std::size_t memories_wanted(const Behaviour& behaviour, const CrowdGroup& group) {
    return behaviour.has_memory() ? group.size : 0;
}

bool has_its_memories(const AgentGroup& params, const CrowdGroup& group) {
    for (std::size_t index = 0; index < params.behaviours.size(); ++index)
        if (memories_wanted(params.behaviours[index], group) !=
            (index < group.memories.size() ? group.memories[index].size() : 0))
            return false;
    return group.memories.size() <= params.behaviours.size();
}

bool matches(const AgentGroup& params, const CrowdGroup& group) {
    return params.count == group.asked && hash_of(params.name) == group.name &&
           characters_wanted(params, group) == group.characters.size() &&
           journeys_wanted(params, group) == group.journeys.size() && has_its_memories(params, group);
}

/// For each of the preset's groups, its place among the crowd's, or -1. A name counts for more than a place.
std::vector<int> match_groups(const PresetData& preset, const Crowd& crowd) {
    std::vector<int> places(preset.agents.size(), -1);
    const auto match = [&](bool by_name, bool by_place) {
        for (int index = 0; index < std::ssize(places); ++index)
            for (int old = 0; old < std::ssize(crowd.groups) && places[index] < 0; ++old)
                if ((!by_name || crowd.groups[old].name == hash_of(preset.agents[index].name)) &&
                    (!by_place || old == index) && std::ranges::count(places, old) == 0)
                    places[index] = old;
    };
    match(true, true);
    match(true, false);
    match(false, true);
    return places;
}

int first_of_group(const Crowd& crowd, int group) {
    int first = 0;
    for (int index = 0; index < group; ++index)
        first += crowd.groups[index].size;
    return first;
}

/// Gives each agent of the group a character, a journey and memories, if it needs them.
void fit_members(const PresetData& preset, const AgentGroup& params, const Scene& scene, std::span<Agent> agents,
                 CrowdGroup& group) {
    group.journeys.resize(journeys_wanted(params, group));
    group.memories.resize(std::ranges::any_of(params.behaviours, &Behaviour::has_memory) ? params.behaviours.size()
                                                                                         : 0);
    for (std::size_t index = 0; index < group.memories.size(); ++index)
        group.memories[index].resize(memories_wanted(params.behaviours[index], group));
    const std::size_t wanted = characters_wanted(params, group);
    group.characters.resize(std::min(group.characters.size(), wanted));
    const CharacterParams controller = driven_controller(preset, params);
    Nearby nearby;
    while (group.characters.size() < wanted) {
        Agent& agent = agents[group.characters.size()];
        const Character& character =
            group.characters.emplace_back(start_character(controller, scene, agent.position, agent.yaw, nearby));
        agent.position = character.position;
        agent.grounded = character.ground.grounded;
    }
}

bool stands_on_ground(const Scene& scene, const Vec3& feet, double radius) {
    return scene.world.cast(sphere_center(feet, radius), feet - up * 0.01, 0, scene.time).has_value();
}

} // namespace

int Crowd::number_of(int id) const {
    const auto found = std::ranges::find(agents, id, &Agent::id);
    return found == agents.end() ? -1 : static_cast<int>(found - agents.begin());
}

CharacterParams driven_controller(const PresetData& preset, const AgentGroup& group) {
    CharacterParams params = preset.character;
    params.body.kind = BodyKind::kinematic;
    params.body.radius = group.radius;
    params.stick = {};
    params.skid.enabled = false;
    params.move.controls = Controls::camera_relative;
    params.move.along_facing = false;
    params.move.back_scale = 1;
    params.move.walk_speed = group.max_speed;
    return params;
}

void respawn_agent(const PresetData& preset, const CrowdLevel& level, double time, int number, Agent& agent) {
    const AgentGroup& params = preset.agents[agent.group];
    agent = {.yaw = wrap_degrees(level.spawn.yaw), .group = agent.group, .member = agent.member, .id = agent.id};
    if (number < std::ssize(level.starts)) {
        agent.position = level.starts[number];
        agent.grounded = stands_on_ground({level.world, time}, agent.position, params.radius);
        return;
    }
    const Vec2 wanted =
        home_of(params, level.spawn) +
        rotate(steering::scatter_offset(params, preset.seed, agent.group, agent.member), level.spawn.yaw);
    const auto place = find_standing_place(level.world, level.spawn.position, wanted, params.radius, time, Sight::any);
    agent.position = place.value_or(level.spawn.position);
    agent.grounded = place.has_value();
}

void adapt_crowd(const PresetData& preset, const CrowdLevel& level, double time, Crowd& crowd) {
    if (std::ranges::equal(preset.agents, crowd.groups, matches))
        return;
    const std::vector<int> places = match_groups(preset, crowd);
    Crowd adapted{.last_id = crowd.last_id};
    std::vector<Agent>& agents = adapted.agents;
    std::size_t total = 0;
    for (const AgentGroup& params : preset.agents)
        total += params.count;
    agents.reserve(total);
    for (int index = 0; index < std::ssize(places); ++index) {
        const AgentGroup& params = preset.agents[index];
        CrowdGroup& group = adapted.groups.emplace_back(places[index] < 0 ? CrowdGroup{} : crowd.groups[places[index]]);
        const int size = std::max(group.size + params.count - group.asked, 0);
        const int first = first_of_group(crowd, places[index]);
        for (int rank = 0; rank < size; ++rank) {
            if (rank < group.size) {
                agents.emplace_back(crowd.agents[first + rank]).group = index;
                continue;
            }
            Agent agent{.group = index, .member = rank == 0 ? 0 : agents.back().member + 1, .id = ++adapted.last_id};
            respawn_agent(preset, level, time, static_cast<int>(agents.size()), agent);
            agents.push_back(agent);
        }
        group.name = hash_of(params.name);
        group.asked = params.count;
        group.size = size;
        fit_members(preset, params, {level.world, time}, std::span(agents).last(size), group);
    }
    crowd = std::move(adapted);
}

int add_agent(const PresetData& preset, const Scene& scene, int group, const Vec3& feet, double yaw, Crowd& crowd) {
    const AgentGroup& params = preset.agents[group];
    CrowdGroup& members = crowd.groups[group];
    const int first = first_of_group(crowd, group);
    const auto end = crowd.agents.begin() + first + members.size;
    crowd.agents.insert(end, {.position = feet,
                              .yaw = wrap_degrees(yaw),
                              .group = group,
                              .member = members.size == 0 ? 0 : std::prev(end)->member + 1,
                              .id = ++crowd.last_id,
                              .grounded = stands_on_ground(scene, feet, params.radius)});
    ++members.size;
    fit_members(preset, params, scene, std::span(crowd.agents).subspan(first, members.size), members);
    return crowd.last_id;
}

void remove_agent(int number, Crowd& crowd) {
    const int index = crowd.agents[number].group;
    CrowdGroup& group = crowd.groups[index];
    const int rank = number - first_of_group(crowd, index);
    if (!group.characters.empty())
        group.characters.erase(group.characters.begin() + rank);
    if (!group.journeys.empty())
        group.journeys.erase(group.journeys.begin() + rank);
    for (std::vector<RuleMemory>& memories : group.memories)
        if (!memories.empty())
            memories.erase(memories.begin() + rank);
    --group.size;
    crowd.agents.erase(crowd.agents.begin() + number);
}

} // namespace feelbench
