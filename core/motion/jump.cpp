#include "core/motion/jump.h"

namespace feelbench {
namespace {

/// A timer that is a whole number of ticks long must not gain one from rounding.
constexpr double expired = 1e-9;

/// Gravity is constant between the speeds at which it changes, so the path is a chain of parabolas.
double fall_exactly(const JumpParams& p, double dt, JumpState& state) {
    double& speed = state.vertical_speed;
    double rise = 0;
    double left = dt;
    for (const double change : {p.apex_speed, 0.0, -p.apex_speed, -p.max_fall_speed}) {
        const double until = std::max(change, -p.max_fall_speed);
        if (speed <= until || left <= 0)
            continue;
        const double gravity = gravity_at(p, state, (speed + until) / 2);
        const bool reached = speed - gravity * left <= until;
        const double time = reached ? (speed - until) / gravity : left;
        rise += (speed - gravity * time / 2) * time;
        speed = reached ? until : speed - gravity * time;
        left -= time;
    }
    speed = std::max(speed, -p.max_fall_speed);
    return rise + speed * left;
}

/// Height goes with the square of the speed, so heights add when the squares do.
double air_jump_speed(const JumpParams& p, double vertical_speed) {
    const double speed = p.speed * p.air_jump_scale;
    const bool adds = p.air_jump_adds_height && !p.impulse && vertical_speed > 0;
    return adds ? std::sqrt(square(speed) + square(vertical_speed)) : speed;
}

} // namespace

bool try_jump(const JumpParams& p, bool held, const Situation& situation, double dt, JumpState& state) {
    const bool pressed = held && !state.was_held;
    // A buffered tap was let go of before take-off, and is cut in its first tick of flight.
    if (!held && state.cuttable && state.vertical_speed > 0)
        state.vertical_speed *= p.release_scale;
    state.cuttable = state.cuttable && held && !situation.grounded;
    state.was_held = held;
    if (situation.grounded) {
        state.from_jump = false;
        state.air_jumps_used = 0;
    }
    const bool waiting = situation.grounded && state.cooldown_left > expired;
    state.cooldown_left = situation.grounded ? std::max(state.cooldown_left - dt, 0.0) : p.cooldown;
    const bool allowed = p.speed > 0 && !waiting && (p.while_crouched || !situation.crouched);
    const bool wanted = allowed && (pressed || state.buffer_left > expired);
    const bool from_ground = wanted && (situation.can_jump || state.coyote_left > expired);
    const bool from_air = wanted && pressed && !from_ground && state.air_jumps_used < p.air_jumps;
    state.buffer_left = std::max((pressed ? p.buffer_time : state.buffer_left) - dt, 0.0);
    state.coyote_left = situation.can_jump && !state.from_jump ? p.coyote_time : std::max(state.coyote_left - dt, 0.0);
    if (!from_ground && !from_air)
        return false;

    const double kept = p.impulse ? state.vertical_speed : 0;
    state.vertical_speed =
        kept + (from_air ? air_jump_speed(p, state.vertical_speed) : p.speed + situation.platform_rise);
    state.air_jumps_used += from_air ? 1 : 0;
    state.coyote_left = 0;
    state.buffer_left = 0;
    state.from_jump = true;
    state.cuttable = true;
    return true;
}

double gravity_at(const JumpParams& p, const JumpState& state, double vertical_speed) {
    if (state.from_jump && state.was_held && std::abs(vertical_speed) < p.apex_speed)
        return p.gravity * p.apex_gravity;
    if (vertical_speed <= 0)
        return p.gravity * p.fall_gravity;
    return state.from_jump && !state.was_held ? p.gravity * p.release_gravity : p.gravity;
}

double fall(const JumpParams& p, double dt, JumpState& state) {
    if (p.integration == JumpIntegration::exact)
        return fall_exactly(p, dt, state);
    const double before = state.vertical_speed;
    state.vertical_speed = std::max(before - gravity_at(p, state, before) * dt, -p.max_fall_speed);
    return (p.integration == JumpIntegration::move_first ? before : state.vertical_speed) * dt;
}

} // namespace feelbench
