#include "core/kernel/collision/ledges.h"
#include "core/kernel/math/clock.h"
#include "core/kernel/moves/jump.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/moves/walls.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_wall_run(const Rows& all, CharacterParams& params) {
    WallRunParams& p = params.wall_run;
    const Rows own = all.group("wall_run").section("Wall run");
    own.flag("enabled", p.enabled, "Wall run",
             "Jumping at a wall at a shallow angle, at speed, runs along it for a while.");
    const Rows rows = own.when(p.enabled);
    rows.number("speed", p.speed, "Wall speed", "m/s", {2, 20}, not_negative, "The speed that the run settles at.");
    rows.number("duration", p.duration, "Duration", "s", {0.2, 4}, not_negative,
                "How long a run can last. The same wall cannot be run on again before landing.");
    rows.number("gravity", p.gravity, "Wall gravity", "×", {0, 1}, not_negative,
                "Gravity is multiplied by this once the run stops rising. At 0 it stays level; higher draws an arc.");
    rows.number("min_speed", p.min_speed, "Least speed", "m/s", {0, 12}, not_negative,
                "Slower than this along the wall, the character just falls.");
    rows.number("max_angle", p.max_angle, "Widest angle", "°", {10, 85}, {0, 90},
                "How far the stick may point into the wall. Wider catches more jumps, and some that were not meant.");
    rows.number("reach", p.reach, "Reach", "m", {0, 0.8}, {0, 10},
                "A wall this far from the body starts the run and draws the body in.");
    rows.number("grace_time", p.grace_time, "Grace time", "s", {0, 0.4}, not_negative,
                "The run carries on this long over a gap in the wall or a slip of the stick, and a jump still works.");
    rows.number("jump_up_speed", p.jump_up_speed, "Jump up", "m/s", {0, 20}, not_negative,
                "Upward speed of a jump from the run.");
    rows.number("jump_away_speed", p.jump_away_speed, "Jump away", "m/s", {0, 15}, not_negative,
                "Speed out from the wall in that jump. The speed along it is kept.");
}

/// Along the wall, the way that the body is going.
Vec2 run_direction(const Character& character, const Vec2& normal) {
    const Vec2 tangent = right_of(normal);
    return glm::dot(flat(character.motion.velocity), tangent) < 0 ? -tangent : tangent;
}

double speed_along(const Character& character, const Vec2& normal) {
    return std::abs(glm::dot(flat(character.motion.velocity), right_of(normal)));
}

bool starts_wall_run(const MoveContext& context) {
    constexpr double fastest_fall = 8;
    constexpr double drifting = 0.5;
    const WallRunParams& p = context.params.wall_run;
    const Character& character = context.character;
    const MotionState& own = character.motion;
    if (!own.jump.from_jump || character.events.jumped || own.velocity.y < -fastest_fall || context.input.crouch)
        return false;
    const auto wall = find_wall(context, p.reach + ledge_tolerance);
    return wall && glm::dot(wall->normal, character.memory.wall_run.normal) < 0.7 &&
           glm::dot(flat(own.velocity), wall->normal) < drifting &&
           speed_along(character, wall->normal) >= std::max(p.min_speed, drifting) &&
           pushes_toward(context, run_direction(character, wall->normal), p.max_angle);
}

bool runs_on_wall(const MoveContext& context) {
    const Character& character = context.character;
    const WallRunMemory& run = character.memory.wall_run;
    if (character.ground.grounded)
        return false;
    if (!character.is_in(wall_run_move))
        return starts_wall_run(context);
    const WallRunParams& p = context.params.wall_run;
    return run.time_left > timer_slack && run.grace_left >= 0 && !context.input.crouch &&
           !is_knocked_loose(character) && speed_along(character, run.normal) > std::min(p.min_speed, p.speed) / 2;
}

void enter_wall_run(MoveContext& context) {
    const WallRunParams& p = context.params.wall_run;
    Character& character = context.character;
    character.memory.wall_run = {find_wall(context, p.reach + ledge_tolerance)->normal, p.duration, p.grace_time};
    character.knockback = Vec2(0);
    MotionState& own = character.motion;
    own.velocity.y = std::max(own.velocity.y, 0.0);
    own.jump.from_jump = own.jump.cuttable = false;
}

Motion step_wall_run(MoveContext& context) {
    constexpr double acceleration = 20;
    constexpr double pull_speed = 3;
    constexpr double tilt = 18;
    const WallRunParams& p = context.params.wall_run;
    const double dt = context.dt;
    Character& character = context.character;
    WallRunMemory& run = character.memory.wall_run;
    auto wall = find_wall(context, p.reach + ledge_tolerance);
    if (wall && glm::dot(wall->normal, run.normal) < 0.8)
        wall.reset(); // a corner, not a curve
    run.normal = wall ? wall->normal : run.normal;
    const Vec2 direction = run_direction(character, run.normal);
    run.grace_left = wall && pushes_toward(context, direction, 85) ? p.grace_time : run.grace_left - dt;
    run.time_left -= dt;

    const double before = speed_along(character, run.normal);
    const double speed = move_toward(before, p.speed, acceleration * dt);
    character.motion.set_flat_velocity({direction * speed});
    character.wanted = direction * p.speed;
    face(context, direction);
    JumpParams light = context.params.jump;
    light.fall_gravity = p.gravity;
    const double rise = Gravity{light}.apply(dt, character.motion.velocity.y);
    const double pull = wall ? std::clamp(wall->gap - ledge_tolerance, 0.0, pull_speed * dt) : 0;
    return {.displacement = to_3d(direction * ((before + speed) / 2 * dt) - run.normal * pull, rise),
            .velocity = character.motion.velocity,
            .held = wall ? wall->solid : -1,
            .tilt = run.normal * tilt};
}

Taken jump_from_wall_run(MoveContext& context, const JumpPress& /*press*/) {
    const WallRunParams& p = context.params.wall_run;
    const Character& character = context.character;
    if (!character.is_in(wall_run_move))
        return Taken::no;
    const Vec2 normal = character.memory.wall_run.normal;
    leave_wall(context, normal, to_3d(flat(character.motion.velocity) + normal * p.jump_away_speed, p.jump_up_speed));
    return Taken::yes;
}

void update_wall_run(MoveContext& context) {
    Character& character = context.character;
    const Vec2& jumped_from = character.motion.jump.last_wall;
    const bool has_rested = context.was_grounded || character.is_in(mantle_move) || character.is_in(climb_move);
    const bool used_another = jumped_from != Vec2(0) && glm::dot(jumped_from, character.memory.wall_run.normal) < 0.7;
    if (has_rested || (used_another && character.is_in(wall_jump_move)))
        character.memory.wall_run = {};
}

} // namespace

const Move wall_run_move{
    .name = "wall_run",
    .describe = describe_wall_run,
    .enabled = [](const CharacterParams& params) { return params.wall_run.enabled; },
    .forget = forget<&MoveMemory::wall_run>,
    .update = update_wall_run,
    .applies = runs_on_wall,
    .enter = enter_wall_run,
    .step = step_wall_run,
    .jump = jump_from_wall_run,
    .mode = always<Mode::wall_run>,
    .show = [](const MoveContext& context,
               Report& report) { show_wall(context, context.params.wall_run.reach, "wall_run.reach", report); },
};

} // namespace feelbench
