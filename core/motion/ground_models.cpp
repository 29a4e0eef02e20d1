#include "core/motion/ground_models.h"

namespace feelbench {
namespace {

Vec2 slowed(const Vec2& velocity, double loss) {
    return move_toward(velocity, Vec2(0), loss);
}

/// The part of the velocity that points the wanted way is brought to speed, and the rest is turned away.
Vec2 by_acceleration(const MoveParams& p, const Vec2& velocity, const Vec2& wanted, double time) {
    const double wanted_speed = glm::length(wanted);
    if (wanted_speed == 0)
        return slowed(velocity, p.braking * time);
    const Vec2 direction = wanted / wanted_speed;
    const double along = std::max(glm::dot(velocity, direction), 0.0);
    const double speed = move_toward(along, wanted_speed, (along > wanted_speed ? p.braking : p.acceleration) * time);
    const Vec2 astray = slowed(velocity - direction * along, p.turning * time);
    return limited(direction * speed + astray, std::max(wanted_speed, glm::length(velocity)));
}

/// Only the speed along the wished direction is capped, which is why strafing through the air gains speed.
Vec2 by_quake(const MoveParams& p, Vec2 velocity, const Vec2& wanted, bool grounded, double dt) {
    if (grounded)
        velocity = slowed(velocity, std::max(glm::length(velocity), p.stop_speed) * p.friction * dt);
    const double wished = glm::length(wanted);
    const Vec2 direction = unit_or(wanted);
    const double room = (grounded ? wished : std::min(wished, p.air_speed_cap)) - glm::dot(velocity, direction);
    const double gain = p.accelerate * wished * dt * (grounded ? 1 : p.air_control);
    return velocity + direction * std::clamp(room, 0.0, gain);
}

/// Friction swings the velocity toward the stick, and slows it only when braking.
Vec2 by_unreal(const MoveParams& p, Vec2 velocity, const Vec2& wanted, bool grounded, double dt) {
    const double wanted_speed = glm::length(wanted);
    const double speed = glm::length(velocity);
    const Vec2 direction = unit_or(wanted);
    double top_speed = std::max(speed, wanted_speed);
    if (grounded) {
        const double braking = (p.friction * p.braking_friction * speed + p.braking) * dt;
        top_speed = std::max(speed - braking, wanted_speed);
        if (wanted_speed > 0)
            velocity += (direction * speed - velocity) * std::min(p.friction * dt, 1.0);
    }
    return limited(velocity + direction * (p.acceleration * dt * (grounded ? 1 : p.air_control)), top_speed);
}

} // namespace

void approach_velocity(const MoveParams& p, const Vec2& wanted, bool grounded, double dt, Smoothed<Vec2>& velocity) {
    switch (p.model) {
    case GroundModel::smoothing: {
        const Smoothing& on_ground = p.separate_stop && wanted == Vec2(0) ? p.stop_smoothing : p.smoothing;
        smooth(velocity, wanted, grounded ? on_ground : p.air_smoothing, dt);
        break;
    }
    case GroundModel::acceleration:
        velocity = {by_acceleration(p, velocity.value, wanted, dt * (grounded ? 1 : p.air_control))};
        break;
    case GroundModel::quake:
        velocity = {by_quake(p, velocity.value, wanted, grounded, dt)};
        break;
    case GroundModel::unreal:
        velocity = {by_unreal(p, velocity.value, wanted, grounded, dt)};
        break;
    }
}

} // namespace feelbench
