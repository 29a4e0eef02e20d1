#pragma once

#include "core/kernel/steering/neighbour_grid.h"
#include "core/kernel/steering/route.h"
#include "core/kernel/steering/steering_params.h"

namespace feelbench::steering {

/// One group, as it stood when the tick began.
struct GroupSnapshot {
    const AgentGroup* params = nullptr;
    std::vector<Body> bodies;
    NeighbourGrid grid; ///< of `bodies`; only needed if the group is someone's neighbour or target
    Body home;          ///< faces as the spawn does
    Route route;        ///< has no corners if the group has no path, or no use for it
    double gain = 1;    ///< see steering_gain()
};

/// All that agents can see during one tick. Nothing in it changes while they steer, so they can do so in any order.
struct Scene {
    std::span<const GroupSnapshot> snapshots;
    const Surroundings* level = nullptr;
    Body player;
    Vec2 point{0};
    Vec2 cursor{0};
    double camera_yaw = 0;
    double time = 0;
    double dt = 0;
    std::uint32_t seed = 0;
    double player_floor = 0; ///< the height of the ground that the player last stood on, so that a jump hides nobody
    bool has_player = true;
};

/// What makes one agent's randomness its own. `member` counts from 0 within the group.
std::uint32_t agent_key(std::uint32_t seed, int group, int member);

/// Where an agent starts, from its group's home. It does not depend on the count, and so neither does the density.
Vec2 scatter_offset(const AgentGroup& params, std::uint32_t seed, int group, int member);
/// The radius that holds all of those places.
double scatter_radius(const AgentGroup& params);

} // namespace feelbench::steering
