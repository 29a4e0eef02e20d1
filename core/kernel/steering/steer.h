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

/// One thread's working memory.
struct SteeringScratch {
    std::vector<Neighbour> neighbours;
    std::vector<Neighbour> nearest;
    std::vector<HalfPlane> planes;
    paths::PathScratch paths;
};

/// Runs the behaviours of `agent`, which is at place `rank` in its group, and combines them. `velocity` is what it
/// steers from: its own, or what it last asked of the character controller. `journey` is null if its group has none.
Decision steer(const Scene& scene, const Agent& agent, int rank, const Vec2& velocity, Journey* journey,
               SteeringScratch& scratch, Report* report);

} // namespace feelbench::steering
