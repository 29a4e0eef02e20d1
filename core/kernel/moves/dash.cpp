#include "core/kernel/math/clock.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_dash(const Rows& all, CharacterParams& params) {
    const Rows rows = all.group("dash").section("Dash");
    DashParams& p = params.dash;
    rows.choice("mode", p.mode, "Dash", {"off", "held", "burst"},
                "Held multiplies speed for as long as the button is down. Burst is a short dart, then a wait.");
    rows.when(p.mode == DashMode::held)
        .number("multiplier", p.multiplier, "Multiplier", "×", {1, 5}, not_negative,
                "Speed is multiplied by this while the dash button is held.");
    const Rows burst = rows.when(p.mode == DashMode::burst);
    burst.number("speed", p.speed, "Dash speed", "m/s", {0, 50}, not_negative,
                 "Speed during the burst, along the stick or else straight ahead.");
    burst.number("duration", p.duration, "Duration", "s", {0.05, 0.6}, not_negative,
                 "How long the burst lasts. It cannot be steered meanwhile.");
    burst.number("cooldown", p.cooldown, "Cooldown", "s", {0, 3}, not_negative,
                 "The wait from the end of one burst until the next is allowed.");
    burst.flag("hover", p.hover, "Hover", "Gravity pauses during a burst, so a dash in the air flies level.");
    burst.number("startup", p.startup, "Start-up", "s", {0, 0.3}, not_negative,
                 "A wind-up between the press and the burst. It adds weight, and a dodge must then be early.");
    burst.number("recovery", p.recovery, "Recovery", "s", {0, 0.6}, not_negative,
                 "After the burst, the stick and the buttons do nothing for this long, so that a dodge has a cost.");
    burst.number("buffer_time", p.buffer_time, "Dash buffer", "s", {0, 0.4}, not_negative,
                 "A press this long before the next dash is allowed is kept, and acts as soon as it can.");
    burst.curve("speed_curve", p.speed_curve, "Dash speed over time", "the duration", {0, 2}, not_negative,
                "Multiplies the dash speed. High on the left and low on the right is a roll that eases out.");
    burst.number(
        "invulnerable_for", p.invulnerable_for, "Invulnerable for", "s", {0, 0.6}, not_negative,
        "How long the game is told that nothing can hurt the character. 0 is a plain dash, and more is a dodge.");
    burst.when(p.invulnerable_for > 0)
        .number("invulnerable_after", p.invulnerable_after, "Invulnerable after", "s", {0, 0.3}, not_negative,
                "The time from the press until that begins.");
}

bool is_under_way(const DashMemory& dash) {
    return dash.startup_left + dash.time_left + dash.recovery_left > timer_slack;
}

/// Starts a burst if a press, new or buffered, is allowed to.
void take_dash_press(MoveContext& context) {
    const DashParams& p = context.params.dash;
    Character& character = context.character;
    DashMemory& dash = character.memory.dash;
    const bool pressed = context.pressed(&Input::dash);
    const double kept = dash.buffer_left;
    dash.buffer_left = std::max((pressed ? p.buffer_time : kept) - context.dt, 0.0);
    if (!pressed && kept < timer_slack)
        return;
    const bool cooling = dash.cooldown_left >= timer_slack;
    if (cooling || !character.active_move().allows_dash) {
        if (pressed)
            context.note(&Input::dash, cooling ? Verdict::cooling_down : Verdict::busy, dash.cooldown_left);
        return;
    }
    if (!pressed)
        context.note(&Input::dash, Verdict::buffered, p.buffer_time - kept);
    character.events.dashed = true;
    dash = {.direction = unit_or(context.stick.wished, heading(character.motion.yaw.value)),
            .time_left = p.duration,
            .cooldown_left = p.startup + p.duration + std::max(p.cooldown, p.recovery),
            .startup_left = p.startup,
            .recovery_left = p.recovery};
}

void update_dash(MoveContext& context) {
    const DashParams& p = context.params.dash;
    Character& character = context.character;
    DashMemory& dash = character.memory.dash;
    character.invulnerable = false;
    if (p.mode != DashMode::burst) {
        const bool held = p.mode == DashMode::held;
        character.events.dashed = held && context.pressed(&Input::dash);
        if (!held && context.pressed(&Input::dash))
            context.note(&Input::dash, Verdict::turned_off);
        dash = {.active = held && context.input.dash};
        return;
    }
    if (!character.is_in(dash_move))
        dash.startup_left = dash.time_left = dash.recovery_left = 0;
    take_dash_press(context);
    dash.active = is_under_way(dash);
    const double into_window = dash.age - p.invulnerable_after + timer_slack;
    character.invulnerable = dash.active && into_window >= 0 && into_window < p.invulnerable_for;
    dash.age += dash.active ? context.dt : 0;
    run_down(dash.cooldown_left, context.dt);
}

/// Takes what it can of `seconds` from a timer, and returns how much that was.
double spend(double& timer, double& seconds) {
    const double spent = std::min(timer, seconds);
    timer -= spent;
    seconds = seconds - spent > timer_slack ? seconds - spent : 0;
    return spent;
}

/// Each phase that ends within a tick leaves the rest of it to the next, so the length is the same at any tick rate.
Motion step_burst(MoveContext& context) {
    const DashParams& p = context.params.dash;
    Character& character = context.character;
    DashMemory& dash = character.memory.dash;
    MotionState& own = character.motion;
    const auto progress = [&] { return p.duration > 0 ? 1 - dash.time_left / p.duration : 1; };
    double steered = context.dt;
    const double waiting = spend(dash.startup_left, steered);
    const double from = progress();
    const double bursting = spend(dash.time_left, steered);
    const double recovering = spend(dash.recovery_left, steered);

    Vec2 travel = waiting > 0 ? ignore_stick(context, waiting) * waiting : Vec2(0);
    const Vec2 burst = dash.direction * (p.speed * p.speed_curve.mean(from, progress()));
    if (bursting > 0) {
        own.set_flat_velocity(
            {clamp_length(dash.direction * (p.speed * p.speed_curve.at(progress())), top_speed(context))});
        travel += burst * bursting;
    }
    travel += recovering > 0 ? ignore_stick(context, recovering) * recovering : Vec2(0);
    travel += follow_stick(context, steered) * steered;
    if (p.startup + p.recovery > 0)
        face(context, dash.direction);

    const bool begins = character.events.dashed || from == 0;
    const bool hovers = p.hover && bursting > 0 && !character.events.jumped && (begins || own.velocity.y <= 0);
    if (hovers)
        own.velocity.y = 0;
    const double after = steered + recovering;
    const double rise = apply_gravity(context, hovers ? after : context.dt);
    return {to_3d(travel, rise), after > 0 || bursting == 0 ? own.velocity : to_3d(burst, own.velocity.y),
            character.ground.grounded};
}

Taken hold_back_jump(MoveContext& context, const JumpPress& press) {
    const DashMemory& dash = context.character.memory.dash;
    const bool recovering = dash.time_left < timer_slack && dash.recovery_left > timer_slack;
    if (dash.startup_left < timer_slack && !recovering)
        return Taken::no;
    if (press.is_new)
        context.note(&Input::jump, Verdict::busy);
    return Taken::refused;
}

/// A held dash that is going nowhere is not shown as one.
std::optional<Mode> dash_mode(const MoveContext& context) {
    const DashMemory& dash = context.character.memory.dash;
    const DashParams& p = context.params.dash;
    const bool committed = is_under_way(dash) && p.startup + p.recovery > 0;
    return committed || flat(context.velocity_reached) != Vec2(0) ? std::optional(Mode::dash) : std::nullopt;
}

void show_dash(const MoveContext& context, Report& report) {
    const Capsule axis = context.axis();
    if (context.character.invulnerable)
        report.sphere("dash.invulnerable", axis.base + up * (axis.length / 2), axis.length * 0.6);
}

Motion step_dash(MoveContext& context) {
    const DashParams& p = context.params.dash;
    return p.mode == DashMode::burst ? step_burst(context) : ordinary_motion(context, p.multiplier);
}

} // namespace

const Move dash_move{
    .name = "dash",
    .describe = describe_dash,
    .update = update_dash,
    .applies = [](const MoveContext& context) { return context.character.memory.dash.active; },
    .step = step_dash,
    .jump = hold_back_jump,
    .mode = dash_mode,
    .show = show_dash,
};

} // namespace feelbench
