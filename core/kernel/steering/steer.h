#pragma once

#include "core/kernel/steering/agent.h"
#include "core/kernel/steering/scene.h"

namespace feelbench::steering {

/// What an agent wants from one tick. Collision decides what it gets.
struct Decision {
    Vec2 velocity{0};
    bool skipped = false; ///< it keeps its velocity, but stays where it is
    std::optional<Body> target;
    double target_distance = 0;
    double path_progress = -1;
};

/// Runs the behaviours of `agent`, which is at place `rank` in its group, and combines them. `velocity` is what it
/// steers from: its own, or what it last asked of the character controller. `neighbours` is working memory.
Decision steer(const Scene& scene, const Agent& agent, int rank, const Vec2& velocity,
               std::vector<Neighbour>& neighbours, Report* report);

} // namespace feelbench::steering
