#pragma once

#include "core/kernel/paths/search.h"
#include "core/kernel/steering/agent.h"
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
    double braking = 0; ///< the m/s² that it can count on to keep clear of ledges and of others; above 0
    double range = 0;   ///< how far its behaviours look for neighbours, and then for those of other groups
    double strangers_range = 0;
    const paths::Navigation* navigation = nullptr;
    paths::FlowField flow; ///< it lasts from tick to tick, until the target moves
};

/// What others can tell of an agent's plans.
struct Intent {
    Vec2 goal{0};
    double remaining = -1; ///< as in Arrival
    bool settled = false;
    bool yields = false; ///< it does its half of avoiding a collision
};

/// Working memory for a whole crowd.
struct CrowdSnapshot {
    std::vector<GroupSnapshot> groups;
    std::vector<Body> bodies; ///< these two are of all the groups together, if any of several looks at the others
    NeighbourGrid grid;
    std::vector<Intent> intents;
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
    const NeighbourGrid* everyone = nullptr; ///< there if any group needs it
    std::span<const Intent> intents;         ///< by an agent's number, if any group settles
    double largest_radius = 0;

    /// Appends the player, if that is on the floor of `self` and nearer than `range`.
    void gather_player(const Body& self, double range, std::vector<Neighbour>& found) const;
};

/// What makes one agent's randomness its own. `member` counts from 0 within the group.
std::uint32_t agent_key(std::uint32_t seed, int group, int member);

/// Where an agent starts, from its group's home. It does not depend on the count, and so neither does the density.
Vec2 scatter_offset(const AgentGroup& params, std::uint32_t seed, int group, int member);
/// The radius that holds all of those places.
double scatter_radius(const AgentGroup& params);

} // namespace feelbench::steering
