#pragma once

#include "core/kernel/steering/agent_body.h"
#include "core/kernel/steering/crowd.h"
#include "core/kernel/steering/steer.h"

namespace feelbench {

/// One thread's working memory, on cache lines of its own.
struct alignas(128) CrowdWorker {
    std::array<steering::SteeringTask, steering::batch_size> tasks;
    steering::SteeringScratch steering;
    Nearby nearby;
};

/// What a crowd's agents may be sent after.
struct CrowdTargets {
    const Character* player = nullptr;
    double player_radius = 0;
    Vec2 point{0};
    Vec2 cursor{0};
    double camera_yaw = 0;
};

/// One tick of a crowd. Every agent sees the others as they stood when this was made, so the host may step them in any
/// order, on any threads, or leave some out.
class CrowdStep {
public:
    /// The crowd must be adapted to the preset. `snapshot` is working memory. The marks of agent `report->agent` are
    /// added to the report.
    CrowdStep(const PresetData& preset, const CrowdLevel& level, const CrowdTargets& targets, double time, double dt,
              Crowd& crowd, steering::CrowdSnapshot& snapshot, Report* report = nullptr);
    CrowdStep(const CrowdStep&) = delete;
    CrowdStep& operator=(const CrowdStep&) = delete;

    /// A group's agents in the order that suits the processor's cache.
    std::span<const steering::Body> order(int group) const { return scene_.snapshots[group].grid.sorted(); }
    /// Moves some of one group's agents, from its order().
    void step_agents(std::span<const steering::Body> bodies, CrowdWorker& worker) const;

private:
    /// One agent on its way through a tick.
    struct Member;

    void enlist(int number, Member& member) const;
    void decide(std::span<Member> members, CrowdWorker& worker) const;
    void move_light_agents(std::span<const Member> members) const;
    void move_character(const Member& member, Nearby& nearby) const;
    void finish(const Member& member, Nearby& nearby) const;
    void drive(const Input& input, Agent& agent, Character& character, Nearby& nearby) const;
    /// Plays a tick of the jump or the drop that the agent has begun.
    void cross_link(int number, Journey& journey, Character& character, Nearby& nearby) const;
    /// Brings back an agent that has fallen off the level or run out of leash.
    bool recall(const std::optional<Vec3>& leash_end, int number, Agent& agent) const;

    const PresetData& preset_;
    CrowdLevel level_;
    Crowd& crowd_;
    LevelSenses senses_;
    steering::Scene scene_;
    Report* report_;
};

} // namespace feelbench
