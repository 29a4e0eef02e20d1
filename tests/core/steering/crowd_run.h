#pragma once

#include "core/runs/step.h"

#include <functional>

namespace feelbench::testing {

inline Level floor_with(std::vector<Solid> solids = {}, std::vector<Vec3> agent_spawns = {}) {
    solids.push_back({.center = {0, -0.5, 0}, .size = {400, 1, 400}});
    return {.agent_spawns = std::move(agent_spawns), .solids = std::move(solids)};
}

inline Solid post_at(double x, double z, double radius) {
    return {.shape = Shape::cylinder, .center = {x, 1, z}, .radius = radius, .height = 2};
}

/// A simulation to be stepped, looked at and edited.
struct CrowdRun {
    CrowdRun(Preset start, Level level)
        : preset(std::move(start)), world(std::move(level)), state(start_state(preset, world, scratch)) {}
    CrowdRun(const AgentGroup& group, Level level, double rate = 60)
        : CrowdRun(Preset{{.tick_rate = rate, .agents = {group}}}, std::move(level)) {}

    /// Calls `each` after every tick.
    CrowdRun& play(double seconds, const std::function<void()>& each = {}) {
        for (auto ticks = std::lround(seconds * preset.tick_rate); ticks > 0; --ticks) {
            step(preset, world, input, state, scratch, report.agent >= 0 ? &report : nullptr);
            if (each)
                each();
        }
        return *this;
    }

    const std::vector<Agent>& agents() const { return state.crowd.agents; }
    const Agent& agent(int number = 0) const { return agents().at(number); }
    Vec2 at(int number = 0) const { return flat(agent(number).position); }

    Preset preset;
    World world;
    Scratch scratch;
    State state;
    Input input;
    Report report;
};

} // namespace feelbench::testing
