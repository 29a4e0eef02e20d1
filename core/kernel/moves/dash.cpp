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
}

void update_dash(MoveContext& context) {
    const DashParams& p = context.params.dash;
    Character& character = context.character;
    DashMemory& dash = character.memory.dash;
    const bool ready = p.mode == DashMode::held || (p.mode == DashMode::burst && dash.cooldown_left < timer_slack);
    character.events.dashed = ready && context.pressed(&Input::dash);
    if (p.mode != DashMode::burst) {
        dash = {.active = context.input.dash && p.mode == DashMode::held};
        return;
    }
    if (character.events.dashed) {
        dash.direction = unit_or(context.stick.wished, heading(character.motion.yaw.value));
        dash.time_left = p.duration;
        dash.cooldown_left = p.duration + p.cooldown;
    }
    dash.active = dash.time_left > timer_slack;
    dash.cooldown_left = std::max(dash.cooldown_left - context.dt, 0.0);
}

/// A burst that ends within a tick leaves the rest of it to the stick, so its length is the same at any tick rate.
Motion step_burst(MoveContext& context) {
    const DashParams& p = context.params.dash;
    Character& character = context.character;
    DashMemory& dash = character.memory.dash;
    MotionState& own = character.motion;
    const double bursting = std::min(dash.time_left, context.dt);
    const double steered = context.dt - bursting > timer_slack ? context.dt - bursting : 0;
    dash.time_left -= bursting;

    const Vec2 burst = dash.direction * p.speed;
    own.set_flat_velocity({clamp_length(burst, top_speed(context))});
    const Vec2 travel = burst * bursting + follow_stick(context, steered) * steered;
    const bool hovers = p.hover && !character.events.jumped && (character.events.dashed || own.velocity.y <= 0);
    if (hovers)
        own.velocity.y = 0;
    const double rise = apply_gravity(context, hovers ? steered : context.dt);
    return {to_3d(travel, rise), steered > 0 ? own.velocity : to_3d(burst, own.velocity.y), character.ground.grounded};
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
    .mode =
        [](const MoveContext& context) {
            return flat(context.velocity_reached) != Vec2(0) ? std::optional(Mode::dash) : std::nullopt;
        },
};

} // namespace feelbench
