#include "core/kernel/moves/jump.h"

#include "core/kernel/math/clock.h"
#include "core/kernel/moves/state_machine.h"

#include <utility>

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

/// Offers a press to the moves, until one answers.
Taken offer_to_moves(MoveContext& context, const JumpPress& press) {
    Taken taken = Taken::no;
    for_each_move(context, [&](const Move& move) {
        if (move.jump && taken == Taken::no)
            taken = move.jump(context, press);
    });
    return taken;
}

/// Why the ordinary jump is not allowed now, whatever there is to jump from.
PressNote objection_to_jump(const MoveContext& context) {
    const JumpParams& p = context.params.jump;
    const JumpState& state = context.character.motion.jump;
    if (p.speed <= 0)
        return {Verdict::turned_off};
    if (context.was_grounded && state.cooldown_left > timer_slack)
        return {Verdict::just_landed, static_cast<float>(state.cooldown_left)};
    return {p.while_crouched || !context.character.crouched ? Verdict::none : Verdict::crouched};
}

/// Says what became of a press that has not jumped: when it is made, and again if the ground came just too late for it.
void explain_unused_press(const MoveContext& context, bool is_new, const PressNote& objection) {
    constexpr double near_miss = 0.25;
    const JumpParams& p = context.params.jump;
    JumpState& state = context.character.motion.jump;
    PressNote& note = context.character.press_notes[button_number(&Input::jump)];
    if (is_new && note.verdict == Verdict::none) {
        const double late = state.off_ground - context.dt - p.coyote_time;
        note = objection;
        if (note.verdict == Verdict::none && state.off_ground >= 0 && late < near_miss)
            context.note(&Input::jump, Verdict::too_late, std::max(late, 0.0));
        else if (note.verdict == Verdict::none)
            note = {Verdict::no_air_jump};
    } else if (!is_new && context.was_grounded && state.unused_for >= 0 && state.buffer_left < timer_slack) {
        const double early = std::exchange(state.unused_for, -1) - p.buffer_time;
        if (early < near_miss && context.character.mode == Mode::land)
            context.note(&Input::jump, Verdict::too_early, std::max(early, 0.0));
    }
}

} // namespace

void try_jump(MoveContext& context, bool can_jump, double platform_rise) {
    const JumpParams& p = context.params.jump;
    const double dt = context.dt;
    Character& character = context.character;
    JumpState& state = character.motion.jump;
    double& speed = character.motion.velocity.y;
    cut_on_release(context, character.motion);
    if (context.was_grounded)
        regain_footing(character);
    state.launched = state.launched && speed > 0;
    state.off_ground = can_jump && !state.from_jump ? 0 : state.off_ground + (state.off_ground >= 0 ? dt : 0);
    const bool pressed = context.pressed(&Input::jump);
    state.unused_for = pressed ? 0 : state.unused_for + (state.unused_for >= 0 ? dt : 0);
    const double waited = state.unused_for;

    const bool asked = pressed || state.buffer_left > timer_slack;
    const bool has_ground = can_jump || state.coyote_left > timer_slack;
    const PressNote objection = state.launched ? PressNote{Verdict::launched} : objection_to_jump(context);
    const Taken taken = asked && !state.launched ? offer_to_moves(context, {pressed, has_ground}) : Taken::no;
    const bool wanted = asked && taken == Taken::no && objection.verdict == Verdict::none;
    const bool from_ground = wanted && has_ground;
    const bool from_air = wanted && pressed && !from_ground && state.air_jumps_used < p.air_jumps;
    if (taken != Taken::yes && !from_ground && !from_air)
        explain_unused_press(context, pressed, objection);
    state.cooldown_left = context.was_grounded ? std::max(state.cooldown_left - dt, 0.0) : p.cooldown;
    if (!character.events.jumped) {
        state.buffer_left = std::max((pressed ? p.buffer_time : state.buffer_left) - dt, 0.0);
        state.coyote_left = can_jump && !state.from_jump ? p.coyote_time : std::max(state.coyote_left - dt, 0.0);
    }
    if (from_ground || from_air) {
        state.air_jumps_used += from_air ? 1 : 0;
        take_off(context, (p.impulse ? speed : 0) + (from_air ? air_jump_speed(p, speed) : p.speed + platform_rise));
    }
    if (character.events.jumped || taken == Taken::yes)
        context.note(&Input::jump, pressed ? Verdict::none : Verdict::buffered, pressed ? 0 : waited);
}

void take_off(MoveContext& context, double upward_speed) {
    Character& character = context.character;
    JumpState& state = character.motion.jump;
    character.motion.velocity.y = upward_speed;
    state.coyote_left = 0;
    state.buffer_left = 0;
    state.off_ground = -1;
    state.unused_for = -1;
    state.from_jump = true;
    state.cuttable = true;
    character.ground = {};
    character.events.jumped = true;
}

void regain_footing(Character& character) {
    JumpState& state = character.motion.jump;
    state.from_jump = false;
    state.launched = false;
    state.air_jumps_used = 0;
    state.last_wall = Vec2(0);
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
