#include "core/kernel/moves/jump.h"

#include "core/kernel/math/clock.h"

namespace feelbench {
namespace {

/// Gravity is constant between the speeds at which it changes, so the path is a chain of parabolas.
double fall_exactly(const Gravity& gravity, double seconds, double& speed) {
    const JumpParams& p = gravity.params;
    double rise = 0;
    double left = seconds;
    for (const double change : {p.apex_speed, 0.0, -p.apex_speed, -p.max_fall_speed}) {
        const double until = std::max(change, -p.max_fall_speed);
        if (speed <= until || left <= 0)
            continue;
        const double pull = gravity.at((speed + until) / 2);
        const bool reached = speed - pull * left <= until;
        const double time = reached ? (speed - until) / pull : left;
        rise += (speed - pull * time / 2) * time;
        speed = reached ? until : speed - pull * time;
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

/// A buffered tap was let go of before take-off, and is cut in its first tick of flight.
void cut_on_release(const MoveContext& context, MotionState& own) {
    if (!context.input.jump && own.jump.cuttable && own.velocity.y > 0)
        own.velocity.y *= context.params.jump.release_scale;
    own.jump.cuttable = own.jump.cuttable && context.input.jump && !context.was_grounded;
}

} // namespace

void try_jump(MoveContext& context, bool can_jump, double platform_rise) {
    const JumpParams& p = context.params.jump;
    const double dt = context.dt;
    Character& character = context.character;
    JumpState& state = character.motion.jump;
    cut_on_release(context, character.motion);
    if (context.was_grounded) {
        state.from_jump = false;
        state.air_jumps_used = 0;
    }
    const bool pressed = context.pressed(&Input::jump);
    const bool waiting = context.was_grounded && state.cooldown_left > timer_slack;
    const bool allowed = p.speed > 0 && !waiting && (p.while_crouched || !character.crouched);
    const bool wanted = allowed && (pressed || state.buffer_left > timer_slack);
    const bool from_ground = wanted && (can_jump || state.coyote_left > timer_slack);
    const bool from_air = wanted && pressed && !from_ground && state.air_jumps_used < p.air_jumps;
    state.cooldown_left = context.was_grounded ? std::max(state.cooldown_left - dt, 0.0) : p.cooldown;
    state.buffer_left = std::max((pressed ? p.buffer_time : state.buffer_left) - dt, 0.0);
    state.coyote_left = can_jump && !state.from_jump ? p.coyote_time : std::max(state.coyote_left - dt, 0.0);
    if (!from_ground && !from_air)
        return;

    double& speed = character.motion.velocity.y;
    speed = (p.impulse ? speed : 0) + (from_air ? air_jump_speed(p, speed) : p.speed + platform_rise);
    state.air_jumps_used += from_air ? 1 : 0;
    state.coyote_left = 0;
    state.buffer_left = 0;
    state.from_jump = true;
    state.cuttable = true;
    character.ground = {};
    character.events.jumped = true;
}

double Gravity::at(double speed) const {
    if (from_jump && held && std::abs(speed) < params.apex_speed)
        return params.gravity * params.apex_gravity;
    if (speed <= 0)
        return params.gravity * params.fall_gravity;
    return from_jump && !held ? params.gravity * params.release_gravity : params.gravity;
}

double Gravity::apply(double seconds, double& speed) const {
    if (params.integration == JumpIntegration::exact)
        return fall_exactly(*this, seconds, speed);
    const double before = speed;
    speed = std::max(before - at(before) * seconds, -params.max_fall_speed);
    return (params.integration == JumpIntegration::move_first ? before : speed) * seconds;
}

} // namespace feelbench
