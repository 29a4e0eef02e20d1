#include "core/kernel/collision/ledges.h"
#include "core/kernel/math/clock.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/moves/walls.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_wall_jump(const Rows& all, CharacterParams& params) {
    WallJumpParams& p = params.wall_jump;
    const Rows own = all.group("wall_jump").section("Wall jump");
    own.flag("enabled", p.enabled, "Wall jump",
             "A press in the air beside a wall jumps up and away from it. Two facing walls can be climbed.");
    const Rows rows = own.when(p.enabled);
    rows.number("up_speed", p.up_speed, "Upward speed", "m/s", {0, 20}, not_negative,
                "Upward speed on leaving the wall. Letting go of the button cuts it short, as in any jump.");
    rows.number("away_speed", p.away_speed, "Away speed", "m/s", {0, 15}, not_negative,
                "Speed out from the wall. Higher crosses wider shafts.");
    rows.number("steer_delay", p.steer_delay, "Steering delay", "s", {0, 0.6}, not_negative,
                "The stick is ignored this long, so that a stick still held at the wall does not spoil the jump.");
    rows.number("reach", p.reach, "Reach", "m", {0, 0.6}, {0, 10},
                "A wall this far from the body can be jumped from, which forgives an early press.");
    rows.number("coyote_time", p.coyote_time, "Wall coyote time", "s", {0, 0.3}, not_negative,
                "The jump still works this long after leaving the wall, which forgives a late press.");
    rows.flag(
        "same_wall", p.same_wall, "Climb one wall",
        "Without this, the same wall can be jumped from again only lower down, so one wall alone cannot be climbed.");
}

void update_wall_jump(MoveContext& context) {
    const WallJumpParams& p = context.params.wall_jump;
    WallJumpMemory& memory = context.character.memory.wall_jump;
    if (context.was_grounded) {
        memory = {};
        return;
    }
    run_down(memory.wall_left, context.dt);
    const auto wall = find_wall(context, p.reach + ledge_tolerance);
    const bool is_leaving = wall && memory.steer_left > timer_slack && glm::dot(wall->normal, memory.normal) > 0;
    if (wall && !is_leaving)
        memory = {wall->normal, p.coyote_time + context.dt / 2, memory.steer_left};
    if (!context.character.is_in(wall_jump_move))
        memory.steer_left = 0;
}

Taken jump_from_wall(MoveContext& context, const JumpPress& press) {
    const WallJumpParams& p = context.params.wall_jump;
    Character& character = context.character;
    WallJumpMemory& memory = character.memory.wall_jump;
    const JumpState& jump = character.motion.jump;
    if (press.has_ground || memory.wall_left < timer_slack)
        return Taken::no;
    if (!p.same_wall && glm::dot(memory.normal, jump.last_wall) > 0.7 && character.position.y > jump.last_wall_height) {
        context.note(&Input::jump, Verdict::same_wall);
        return Taken::no;
    }
    const Vec2 tangent = right_of(memory.normal);
    const Vec2 along = tangent * glm::dot(flat(character.motion.velocity), tangent);
    leave_wall(context, memory.normal, to_3d(along + memory.normal * p.away_speed, p.up_speed));
    memory.wall_left = 0;
    memory.steer_left = p.steer_delay;
    return Taken::yes;
}

/// The flight from the wall, until the stick acts again.
Motion step_wall_jump(MoveContext& context) {
    Character& character = context.character;
    double& steer_left = character.memory.wall_jump.steer_left;
    const double flown = std::min(steer_left, context.dt);
    const double steered = context.dt - flown > timer_slack ? context.dt - flown : 0;
    steer_left -= flown;
    const Vec2 velocity = flat(character.motion.velocity);
    face(context, velocity);
    const Vec2 travel = velocity * flown + follow_stick(context, steered) * steered;
    const double rise = apply_gravity(context, context.dt);
    return {to_3d(travel, rise), character.motion.velocity};
}

} // namespace

const Move wall_jump_move{
    .name = "wall_jump",
    .describe = describe_wall_jump,
    .enabled = [](const CharacterParams& params) { return params.wall_jump.enabled; },
    .forget = forget<&MoveMemory::wall_jump>,
    .update = update_wall_jump,
    .applies =
        [](const MoveContext& context) {
            return !context.character.ground.grounded && context.character.memory.wall_jump.steer_left > timer_slack;
        },
    .step = step_wall_jump,
    .jump = jump_from_wall,
    .show = [](const MoveContext& context,
               Report& report) { show_wall(context, context.params.wall_jump.reach, "wall_jump.reach", report); },
};

} // namespace feelbench
