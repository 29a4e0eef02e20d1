#pragma once

#include "core/kernel/steering/steering_params.h"

// From what the behaviours want to what the agent does.
namespace feelbench::steering {

/// The share of the steering that one tick applies.
double steering_gain(const AgentGroup& params, double dt);

/// The acceleration that braking can count on.
double braking_power(const AgentGroup& params, double dt);

Vec2 steered_velocity(const AgentGroup& params, const Vec2& velocity, const Vec2& steering, double gain, double dt);

/// Turns toward the way it moves, within the turn limit.
double steered_yaw(const AgentGroup& params, double yaw, const Vec2& velocity, double dt);

} // namespace feelbench::steering
