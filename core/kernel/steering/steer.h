#pragma once

#include "core/kernel/steering/navigator.h"

namespace feelbench::steering {

/// What an agent wants from one tick. Collision decides what it gets.
struct Decision {
    Vec2 velocity{0};
    bool skipped = false; ///< it keeps its velocity, but stays where it is
    std::optional<Body> target;
    double target_distance = 0;
    double path_progress = -1;
};

/// One agent that is to steer.
struct SteeringTask {
    const Agent* agent = nullptr;
    int rank = 0;               ///< its place in its group
    Vec2 velocity{0};           ///< what it steers from: its own, or what it last asked of the character controller
    Journey* journey = nullptr; ///< null if its group has none
    Report* report = nullptr;
    Decision decision; ///< the result
};

/// What one agent knows while it steers.
struct SteeringContext {
    SteeringContext(const Scene& seen, const Agent& steered, int place)
        : scene(seen), snapshot(seen.snapshots[steered.group]), agent(steered), rank(place) {}

    const Scene& scene;
    const GroupSnapshot& snapshot;
    const Agent& agent;
    int rank = 0;
    Vehicle self;
    double path_progress = -1;
    std::optional<Body> target; ///< the group's
    Neighbours own_group;
    Neighbours everyone;
    bool alert = false;
    Navigator* navigator = nullptr;
    std::vector<RuleMemory>* memories = nullptr; ///< the group's, a list for each behaviour
    Vec2 steering{0};                            ///< the sum so far
    double budget = 0;                           ///< what is left for behaviours of lower priority
    bool idle = true;                            ///< none has yet wanted anything
};

/// One agent's sums mostly wait for each other. So each stage is run for this many agents in a row, and the processor
/// works on several at once.
inline constexpr std::size_t batch_size = 16;

/// One thread's working memory.
struct SteeringScratch {
    std::vector<SteeringContext> contexts;
    std::array<std::vector<Neighbour>, batch_size> neighbours;
    std::vector<Neighbour> nearest;
    std::vector<HalfPlane> planes;
    paths::PathScratch paths;
};

/// Runs and combines the behaviours of up to `batch_size` agents of one group. No result depends on who shares a call.
void steer(const Scene& scene, std::span<SteeringTask> tasks, std::vector<RuleMemory>* memories,
           SteeringScratch& scratch);

} // namespace feelbench::steering
