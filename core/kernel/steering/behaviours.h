#pragma once

#include "core/kernel/steering/steering_params.h"
#include "core/kernel/steering/vehicle.h"

// Each behaviour returns the change of velocity that it wants, in m/s. Most are after Craig Reynolds, "Steering
// Behaviors For Autonomous Characters" (1999).
namespace feelbench::steering {

// Going somewhere: goals.cpp
Vec2 seek(const Vehicle& self, const Vec2& goal);
Vec2 flee(const Vehicle& self, const Behaviour& b, const Vec2& threat);
Vec2 arrive(const Vehicle& self, const Behaviour& b, const Vec2& goal, const Vec2& goal_velocity = Vec2(0));
Vec2 pursue(const Vehicle& self, const Behaviour& b, const Body& quarry);
Vec2 evade(const Vehicle& self, const Behaviour& b, const Body& threat);
/// `key` is what makes one agent wander differently from another.
Vec2 wander(const Vehicle& self, const Behaviour& b, std::uint32_t key, double time);
/// `carrot` is the point that runs ahead on the path, with `beyond` metres of path left after it.
Vec2 follow_path(const Vehicle& self, const Behaviour& b, const Vec2& carrot, double beyond);
Vec2 follow_chain(const Vehicle& self, const Behaviour& b, const Body& ahead);
Vec2 formation(const Vehicle& self, const Behaviour& b, const Body& leader, int slot, int slots);
Vec2 interpose(const Vehicle& self, const Behaviour& b, const Body& first, const Body& second);
Vec2 hide(const Vehicle& self, const Behaviour& b, const Body& threat, std::span<const Disc> obstacles);

/// The seconds that `self` needs to react to a behaviour of that weight, if it is to settle without swinging.
double settling_time(const Vehicle& self, double weight);
/// The highest speed from which `self` still stops within `distance`, without overshooting.
double braking_speed(const Vehicle& self, double weight, double distance);
/// To the leader's right and behind it.
Vec2 slot_offset(const Behaviour& b, int slot, int slots);

// Keeping clear of the level: avoidance.cpp
Vec2 avoid_obstacles(const Vehicle& self, const Behaviour& b, std::span<const Disc> obstacles);
Vec2 avoid_walls(const Vehicle& self, const Behaviour& b, const Surroundings& level);
Vec2 contain(const Vehicle& self, const Behaviour& b, const Disc& pen);

// Living among others: flocking.cpp. Neighbours beyond `b.range` are ignored.
Vec2 separation(const Vehicle& self, const Behaviour& b, Neighbours neighbours);
Vec2 alignment(const Vehicle& self, const Behaviour& b, Neighbours neighbours);
Vec2 cohesion(const Vehicle& self, const Behaviour& b, Neighbours neighbours);
Vec2 avoid_agents(const Vehicle& self, const Behaviour& b, Neighbours neighbours);

/// Two agents on one spot have no direction between them, so their numbers pick one, and they take opposite ends.
Vec2 away_from(const Vehicle& self, const Neighbour& other);

/// What a written rule reads besides the agent and its target.
struct RuleSurroundings {
    Neighbours neighbours;
    RuleMemory* memory = nullptr; ///< this agent's, if the rule needs one
    double time = 0;
    int member = 0;
    int source = 0; ///< the behaviour's place in its group
};

Vec2 written_rule(const Vehicle& self, const Behaviour& b, const Body& target, const RuleSurroundings& around);

} // namespace feelbench::steering
