#pragma once

#include "core/kernel/moves/character.h"
#include "core/kernel/preset.h"
#include "core/kernel/steering/agent.h"
#include "core/kernel/steering/journey.h"
#include "core/kernel/steering/vehicle.h"

// Who is in a crowd, and how they come to be in the level: at the start, after an edit, and after a fall.
namespace feelbench {

namespace paths {
class Navigation;
}

struct CrowdGroup {
    std::uint32_t name = 0; ///< a hash, by which the group is known again when the preset's list is rearranged
    int asked = 0;          ///< the preset's count when it was last followed
    int size = 0;           ///< which differs once a host has added or removed agents
    std::vector<Character> characters; ///< one for each agent, if the group drives the character controller
    std::vector<Journey> journeys;     ///< likewise, if the group remembers
    /// By behaviour and then by agent, for the written rules that need one. Empty if none does.
    std::vector<std::vector<RuleMemory>> memories;

    bool operator==(const CrowdGroup&) const = default;
};

struct Crowd {
    std::vector<Agent> agents; ///< group after group
    std::vector<CrowdGroup> groups;
    int last_id = 0;

    /// The agent's place in `agents`, which is its number in a trace; or -1.
    int number_of(int id) const;
    bool operator==(const Crowd&) const = default;
};

/// Where a crowd lives.
struct CrowdLevel {
    const CollisionWorld& world;
    Spawn spawn;                  ///< homes and paths are measured from it
    std::span<const Vec3> starts; ///< for the first agents; the rest are scattered round their homes
    std::span<const steering::Disc> obstacles;
    double kill_height = 0; ///< an agent that falls below this starts again
    /// For each group. One that has none here steers straight.
    std::span<const std::shared_ptr<const paths::Navigation>> navigation;
};

/// Spawns and removes agents to follow a change in the preset. The others stay as they are, even if their group has
/// been renamed or moved in the list.
void adapt_crowd(const PresetData& preset, const CrowdLevel& level, double time, Crowd& crowd);

/// Adds an agent to a group of an adapted crowd, and returns its id.
int add_agent(const PresetData& preset, const Scene& scene, int group, const Vec3& feet, double yaw, Crowd& crowd);
void remove_agent(int number, Crowd& crowd);

/// Puts an agent on its starting place, at rest. `number` is its place in the crowd.
void respawn_agent(const PresetData& preset, const CrowdLevel& level, double time, int number, Agent& agent);

/// The player's controller, set up to take a velocity from steering as its stick.
CharacterParams driven_controller(const PresetData& preset, const AgentGroup& group);

inline Vec2 home_of(const AgentGroup& group, const Spawn& spawn) {
    return spawn.to_world({group.home_right, group.home_back});
}

} // namespace feelbench
