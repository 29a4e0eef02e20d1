#include "core/kernel/steering/movers.h"

namespace feelbench::steering {
namespace {

/// As wrap_degrees(), but quick for an angle that needs no wrapping.
double wrapped(double angle) {
    return std::abs(angle) < 179 ? angle : wrap_degrees(angle);
}

} // namespace

double steering_gain(const AgentGroup& params, double dt) {
    if (params.mover == AgentMover::mass)
        return 1 / params.mass;
    double weights = 0;
    for (const Behaviour& behaviour : params.behaviours)
        weights += behaviour.weight;
    const double gain = params.response > 0 ? 1 - portable::exp2(-dt / params.response) : 1;
    // Any more, and behaviours that agree would together push past the velocity that they all want.
    return std::min(gain, 1 / std::max(weights, 1.0));
}

double braking_power(const AgentGroup& params, double dt) {
    // The mass mover has no limit; a full stop in one tick is more than it will need.
    return params.mover == AgentMover::mass ? params.max_speed / dt : params.max_acceleration;
}

Vec2 steered_velocity(const AgentGroup& params, const Vec2& velocity, const Vec2& steering, double gain, double dt) {
    const Vec2 wanted = velocity + steering * gain;
    // A mass under 1 overshoots the top speed, as it does in the tutorial.
    if (params.mover == AgentMover::mass)
        return clamp_length(wanted, params.max_speed * std::clamp(gain, 1.0, 2.0));
    return move_toward(velocity, clamp_length(wanted, params.max_speed), params.max_acceleration * dt);
}

double steered_yaw(const AgentGroup& params, double yaw, const Vec2& velocity, double dt) {
    constexpr double standing_still = 0.05; // m/s; what is left of a stop should not spin the agent
    if (glm::dot(velocity, velocity) < square(standing_still))
        return yaw;
    const double turn = wrapped(yaw_of(velocity) - yaw);
    return wrapped(yaw + (params.turn_rate > 0 ? clamp_length(turn, params.turn_rate * dt) : turn));
}

} // namespace feelbench::steering
