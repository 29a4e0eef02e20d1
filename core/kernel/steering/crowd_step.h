#pragma once

#include "core/kernel/steering/agent_body.h"
#include "core/kernel/steering/crowd.h"
#include "core/kernel/steering/steer.h"

namespace feelbench {

/// One thread's working memory, on cache lines of its own.
struct alignas(128) CrowdWorker {
    std::vector<steering::Neighbour> neighbours;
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
    /// The crowd must be adapted to the preset. `snapshots` is working memory. The marks of agent `report->agent` are
    /// added to the report.
    CrowdStep(const PresetData& preset, const CrowdLevel& level, const CrowdTargets& targets, double time, double dt,
              Crowd& crowd, std::vector<steering::GroupSnapshot>& snapshots, Report* report = nullptr);
    CrowdStep(const CrowdStep&) = delete;
    CrowdStep& operator=(const CrowdStep&) = delete;

    /// A group's agents in the order that suits the processor's cache. Each `id` is a number for step_agent().
    std::span<const steering::Body> order(int group) const { return scene_.snapshots[group].grid.sorted(); }
    /// Moves the agent at that place in the crowd.
    void step_agent(int number, CrowdWorker& worker) const;

private:
    void drive(const CharacterParams& controller, const steering::Decision& decision, Agent& agent,
               Character& character, Nearby& nearby) const;
    /// Brings back an agent that has fallen off the level or run out of leash.
    bool recall(const steering::Decision& decision, int number, Agent& agent) const;

    const PresetData& preset_;
    CrowdLevel level_;
    Crowd& crowd_;
    LevelSenses senses_;
    steering::Scene scene_;
    Report* report_;
};

} // namespace feelbench
