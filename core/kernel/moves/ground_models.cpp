#include "core/kernel/moves/ground_models.h"

#include <utility>

namespace feelbench {
namespace {

Vec2 slowed(const Vec2& velocity, double loss) {
    return move_toward(velocity, Vec2(0), loss);
}

/// The part of the velocity that points the wanted way is brought to speed, and the rest is turned away.
Vec2 by_acceleration(const MoveParams& p, const Vec2& velocity, const Drive& drive, double share, double time) {
    const Vec2& wanted = drive.wanted;
    const double acceleration = p.acceleration * drive.acceleration_gain;
    const double wanted_speed = glm::length(wanted);
    if (wanted_speed < 1e-12) // rounding can leave the stick's ramp a hair short of rest
        return slowed(velocity, p.braking * time);
    if (p.move_toward)
        return move_toward(velocity, wanted, acceleration * time);
    const Vec2 direction = wanted / wanted_speed;
    const double along = std::max(glm::dot(velocity, direction), 0.0);
    const double speed =
        move_toward(along, wanted_speed, (along > wanted_speed ? p.braking : acceleration * share) * time);
    const Vec2 astray = slowed(velocity - direction * along, p.turning * drive.turning_gain * time);
    return clamp_length(direction * speed + astray, std::max(wanted_speed, glm::length(velocity)));
}

void by_smoothing(const MoveParams& p, const Drive& drive, const Smoothing& smoothing, double dt,
                  Smoothed<Vec2>& velocity) {
    const Vec2& wanted = drive.wanted;
    if (!p.speed_only) {
        smooth(velocity, wanted, smoothing, dt, drive.law);
        return;
    }
    const Vec2 last_direction = unit_or(velocity.value, unit_or(wanted));
    Smoothed<double> speed{glm::length(velocity.value), glm::dot(velocity.rate, last_direction)};
    smooth(speed, glm::length(wanted), smoothing, dt, drive.law);
    const Vec2 direction = unit_or(wanted, last_direction);
    velocity = {direction * speed.value, direction * speed.rate};
}

/// Only the speed along the wished direction is capped, which is why strafing through the air gains speed.
Vec2 by_quake(const MoveParams& p, Vec2 velocity, const Drive& drive, double dt) {
    const Vec2& wanted = drive.wanted;
    const bool grounded = drive.grounded;
    if (grounded)
        velocity = slowed(velocity, std::max(glm::length(velocity), p.stop_speed) * p.friction * dt);
    const double wished = glm::length(wanted);
    const Vec2 direction = unit_or(wanted);
    const double room = (grounded ? wished : std::min(wished, p.air_speed_cap)) - glm::dot(velocity, direction);
    const double gain = p.accelerate * drive.acceleration_gain * wished * dt * (grounded ? 1 : p.air_control);
    return velocity + direction * std::clamp(room, 0.0, gain);
}

/// Friction swings the velocity toward the stick, and slows it only when braking.
Vec2 by_unreal(const MoveParams& p, Vec2 velocity, const Drive& drive, double dt) {
    const double wanted_speed = glm::length(drive.wanted);
    const double speed = glm::length(velocity);
    const Vec2 direction = unit_or(drive.wanted);
    const double friction = drive.grounded ? p.friction : p.air_friction;
    const double braking = (friction * p.braking_friction * speed + (drive.grounded ? p.braking : 0)) * dt;
    if (wanted_speed > 0)
        velocity += (direction * speed - velocity) * std::min(friction * dt, 1.0);
    const bool boosted = speed < p.air_boost_below && p.air_control < 1;
    const double air_control = boosted ? std::min(p.air_control * p.air_boost, 1.0) : p.air_control;
    const double share = (drive.grounded ? 1 : air_control) * (p.analog_acceleration ? drive.tilt : 1);
    return clamp_length(velocity + direction * (p.acceleration * drive.acceleration_gain * dt * share),
                        std::max(speed - braking, wanted_speed));
}

/// `share` is how much of the acceleration points the way of `drive.wanted`.
void run_model(const MoveParams& p, const Drive& drive, double share, double dt, Smoothed<Vec2>& velocity) {
    switch (p.model) {
    case GroundModel::smoothing: {
        const Smoothing& on_ground = p.separate_stop && drive.wanted == Vec2(0) ? p.stop_smoothing : p.smoothing;
        by_smoothing(p, drive, drive.grounded ? on_ground : p.air_smoothing, dt, velocity);
        break;
    }
    case GroundModel::acceleration:
        velocity = {by_acceleration(p, velocity.value, drive, share, dt * (drive.grounded ? 1 : p.air_control))};
        break;
    case GroundModel::quake:
        velocity = {by_quake(p, velocity.value, drive, dt)};
        break;
    case GroundModel::unreal:
        velocity = {by_unreal(p, velocity.value, drive, dt)};
        break;
    }
}

/// Whether the model removes velocity that does not point along the stick, as a slide along a wall does not.
bool fights_slides(const MoveParams& p) {
    return (p.model == GroundModel::acceleration && !p.move_toward) ||
           (p.model == GroundModel::smoothing && p.speed_only);
}

} // namespace

void approach_velocity(const MoveParams& p, const Drive& drive, double dt, Smoothed<Vec2>& velocity) {
    if (!fights_slides(p) || glm::dot(drive.wanted, drive.wall) >= 0) {
        run_model(p, drive, 1, dt, velocity);
        return;
    }
    // The slide along the wall and the push into it are two motions, so that neither is taken for a wrong turn.
    const Smoothed<Vec2> before = std::exchange(velocity, {});
    for (const Vec2& axis : {drive.wall, right_of(drive.wall)}) {
        const auto along = [&](const Vec2& v) { return axis * glm::dot(v, axis); };
        Smoothed<Vec2> part{along(before.value), along(before.rate)};
        const double share = std::abs(glm::dot(unit_or(drive.wanted), axis));
        Drive one_way = drive;
        one_way.wanted = along(drive.wanted);
        run_model(p, one_way, share, dt, part);
        velocity = {velocity.value + part.value, velocity.rate + part.rate};
    }
}

} // namespace feelbench
