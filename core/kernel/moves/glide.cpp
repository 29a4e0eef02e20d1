#include "core/kernel/moves/locomotion.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_glide(const Rows& all, CharacterParams& params) {
    GlideParams& p = params.glide;
    const Rows own = all.group("glide").section("Glide");
    own.flag("enabled", p.enabled, "Glide",
             "With no air jump left, pressing jump again and holding it floats down slowly.");
    const Rows rows = own.when(p.enabled);
    rows.number("fall_speed", p.fall_speed, "Sink speed", "m/s", {0.2, 8}, not_negative,
                "The fall is no faster than this. Lower glides further.");
    rows.number("speed", p.speed, "Glide speed", "m/s", {0, 20}, not_negative,
                "Top speed over the ground while gliding.");
    rows.number("acceleration", p.acceleration, "Steering", "m/s²", {1, 60}, not_negative,
                "How quickly the glide follows the stick. Low makes wide, swooping turns.");
    rows.number("braking", p.braking, "Catch", "m/s²", {10, 200}, not_negative,
                "How quickly a fast fall is slowed as the glide opens. High snaps like a parachute.");
    rows.number(
        "min_height", p.min_height, "Least height", "m", {0, 3}, {0, 100},
        "A press nearer the ground than this is left for the jump buffer, so a quick second jump is not a glide.");
    rows.flag("on_hold", p.on_hold, "Open on hold",
              "Keeping the button held after the last jump glides too, with no second press.");
}

bool is_high_enough(const MoveContext& context) {
    return !context.probe.sweep(context.rules().at(context.character.position), up * -context.params.glide.min_height);
}

bool has_air_jump(const MoveContext& context) {
    return context.character.motion.jump.air_jumps_used < context.params.jump.air_jumps;
}

void update_glide(MoveContext& context) {
    Character& character = context.character;
    bool& asked = character.memory.glide.asked;
    const bool holding = context.input.jump && !context.was_grounded && character.held < 0;
    const bool at_top = character.motion.jump.from_jump && character.motion.velocity.y <= 0;
    asked = holding &&
            (asked || (context.params.glide.on_hold && at_top && !has_air_jump(context) && is_high_enough(context)));
}

Taken ask_for_glide(MoveContext& context, const JumpPress& press) {
    if (!press.is_new || press.has_ground || has_air_jump(context))
        return Taken::no;
    if (!is_high_enough(context)) {
        context.note(&Input::jump, Verdict::too_low_to_glide);
        return Taken::no;
    }
    context.character.memory.glide.asked = true;
    context.character.motion.jump.unused_for = -1;
    return Taken::yes;
}

bool glides(const MoveContext& context) {
    const Character& character = context.character;
    return character.memory.glide.asked && !character.ground.grounded && character.motion.velocity.y <= 0;
}

Motion step_glide(MoveContext& context) {
    const GlideParams& p = context.params.glide;
    Character& character = context.character;
    character.wanted = context.stick.wished * p.speed;
    // A launch's push becomes the glide's own, so that it can be steered out of.
    const Vec2 before = flat(character.motion.velocity) + character.knockback;
    character.knockback = Vec2(0);
    const Vec2 after = move_toward(before, character.wanted, p.acceleration * context.dt);
    character.motion.set_flat_velocity({after});
    const double rise = fall_slowly(context, p.fall_speed, p.braking);
    return {to_3d((before + after) / 2.0 * context.dt, rise), character.motion.velocity};
}

void show_glide(const MoveContext& context, Report& report) {
    const Vec3& feet = context.character.position;
    if (!context.character.ground.grounded)
        report.line("glide.clearance", feet, feet - up * context.params.glide.min_height);
}

} // namespace

const Move glide_move{
    .name = "glide",
    .describe = describe_glide,
    .enabled = [](const CharacterParams& params) { return params.glide.enabled; },
    .forget = forget<&MoveMemory::glide>,
    .update = update_glide,
    .applies = glides,
    .step = step_glide,
    .jump = ask_for_glide,
    .mode = always<Mode::glide>,
    .show = show_glide,
};

} // namespace feelbench
