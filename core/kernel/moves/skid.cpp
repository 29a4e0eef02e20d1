#include "core/kernel/math/clock.h"
#include "core/kernel/moves/jump.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/moves/walls.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_skid(const Rows& all, CharacterParams& params) {
    SkidParams& p = params.skid;
    const Rows own = all.group("skid").section("Skid turn");
    own.flag("enabled", p.enabled, "Skid turn",
             "Reversing the stick at speed skids to a stop and then darts back. Ordinary corners are unchanged.");
    const Rows rows = own.when(p.enabled);
    rows.number("min_speed", p.min_speed, "Least speed", "m/s", {0, 15}, not_negative,
                "Slower than this, the character simply turns round.");
    rows.number("min_angle", p.min_angle, "Least angle", "°", {95, 175}, {90, 180},
                "How far round the stick must swing. Lower makes sharp corners skid too.");
    rows.number("braking", p.braking, "Skid braking", "m/s²", {5, 100}, not_negative,
                "How quickly the skid stops. Low slides a long way, as on gravel.");
    rows.number("exit_speed", p.exit_speed, "Exit speed", "m/s", {0, 12}, not_negative,
                "The speed that it sets off with once it has stopped.");
    rows.number(
        "jump_scale", p.jump_scale, "Skid jump", "× jump", {0.5, 1.6}, not_negative,
        "Take-off speed of a jump out of the skid, which goes the new way. Above 1 rewards it, like a side flip.");
    rows.number("grace_time", p.grace_time, "Grace time", "s", {0, 0.3}, not_negative,
                "The stick may rest this long on its way across, as it does between two keys.");
}

void update_skid(MoveContext& context) {
    const SkidParams& p = context.params.skid;
    Character& character = context.character;
    SkidMemory& skid = character.memory.skid;
    const Vec2 velocity = flat(character.motion.velocity);
    run_down(skid.fast_left, context.dt);
    if (!character.is_in(skid_move) && glm::length(velocity) > p.min_speed)
        skid = {unit_or(velocity), p.grace_time + context.dt / 2};
}

bool skids(const MoveContext& context) {
    const Character& character = context.character;
    const SkidMemory& skid = character.memory.skid;
    if (!character.ground.grounded || character.crouched || skid.stopped)
        return false;
    if (character.is_in(skid_move))
        return !pushes_toward(context, skid.direction, 90);
    return skid.fast_left > timer_slack && glm::dot(flat(character.motion.velocity), skid.direction) > 0 &&
           pushes_toward(context, -skid.direction, 180 - context.params.skid.min_angle);
}

Vec2 way_out_of_skid(const MoveContext& context) {
    return clamp_length(context.stick.aimed, 1) * context.params.skid.exit_speed;
}

Motion step_skid(MoveContext& context) {
    const double braking = context.params.skid.braking;
    Character& character = context.character;
    SkidMemory& skid = character.memory.skid;
    const Vec2 before = flat(character.motion.velocity);
    skid.stopped = glm::length(before) <= braking * context.dt;
    const double skidding = skid.stopped && braking > 0 ? glm::length(before) / braking : context.dt;
    const Vec2 slowed = move_toward(before, Vec2(0), braking * context.dt);
    const Vec2 after = skid.stopped ? way_out_of_skid(context) : slowed;
    character.motion.set_flat_velocity({after});
    character.wanted = Vec2(0);
    if (!skid.stopped)
        face(context, skid.direction);
    const Vec2 travel = (before + slowed) / 2.0 * skidding + after * (context.dt - skidding);
    const double rise = apply_gravity(context, context.dt);
    return {to_3d(travel, rise), character.motion.velocity, true};
}

Taken jump_from_skid(MoveContext& context, const JumpPress& /*press*/) {
    Character& character = context.character;
    if (!character.is_in(skid_move) || context.params.jump.speed <= 0)
        return Taken::no;
    take_off(context, context.params.jump.speed * context.params.skid.jump_scale);
    character.motion.set_flat_velocity({way_out_of_skid(context)});
    character.memory.skid = {};
    return Taken::yes;
}

/// The stick starts a skid anywhere between these two lines.
void show_skid(const MoveContext& context, Report& report) {
    const Character& character = context.character;
    if (!character.ground.grounded || character.memory.skid.fast_left < timer_slack)
        return;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 edge = rotate(character.memory.skid.direction, side * context.params.skid.min_angle);
        report.line("skid.angle", character.position, character.position + to_3d(edge));
    }
}

} // namespace

const Move skid_move{
    .name = "skid",
    .describe = describe_skid,
    .enabled = [](const CharacterParams& params) { return params.skid.enabled; },
    .forget = forget<&MoveMemory::skid>,
    .update = update_skid,
    .applies = skids,
    .step = step_skid,
    .jump = jump_from_skid,
    .mode = always<Mode::skid>,
    .show = show_skid,
};

} // namespace feelbench
