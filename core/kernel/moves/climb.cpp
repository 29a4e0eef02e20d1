#include "core/kernel/math/clock.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/moves/walls.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_climb(const Rows& all, CharacterParams& params) {
    ClimbParams& p = params.climb;
    const Rows own = all.group("climb").section("Ladder");
    own.flag("enabled", p.enabled, "Climb ladders",
             "Pushing into a wall inside a ladder volume climbs it, and steps off at the top. Crouch lets go.");
    const Rows rows = own.when(p.enabled);
    rows.number("speed", p.speed, "Climb speed", "m/s", {0.5, 8}, not_negative,
                "Upward speed with the stick toward the wall.");
    rows.number("down_speed", p.down_speed, "Down speed", "m/s", {0.5, 10}, not_negative,
                "Downward speed with the stick away from it.");
    rows.number("side_speed", p.side_speed, "Side speed", "m/s", {0, 5}, not_negative,
                "Speed along the wall, for vines and nets. It stops at the edge of the volume.");
    rows.number("reach", p.reach, "Reach", "m", {0.05, 0.8}, {0.01, 10},
                "The ladder is caught from this far away, and draws the body in.");
    rows.number("max_angle", p.max_angle, "Widest angle", "°", {15, 85}, {0, 90},
                "How far from straight at the wall the stick may point. Wider catches players who were walking past.");
    rows.number("jump_up_speed", p.jump_up_speed, "Jump up", "m/s", {0, 15}, not_negative,
                "Upward speed of a jump from the ladder.");
    rows.number("jump_away_speed", p.jump_away_speed, "Jump away", "m/s", {0, 12}, not_negative,
                "Speed out from the wall in that jump.");
    rows.number("regrab_time", p.regrab_time, "Regrab wait", "s", {0, 1}, not_negative,
                "After jumping off or letting go, the ladder is ignored this long.");
}

bool is_at_ladder(const MoveContext& context, const Vec3& feet) {
    return context.probe.scene.world.volume_at(VolumeKind::ladder, context.rules().at(feet)) != nullptr;
}

/// The whole capsule feels for it, so that it is not lost between rungs, nor before the feet are over the top.
std::optional<Hit> ladder_wall(const MoveContext& context) {
    const Vec3 inward = to_3d(context.character.memory.climb.normal * -context.params.climb.reach);
    const auto hit = context.probe.sweep(context.rules().at(context.character.position), inward);
    return hit && hit->normal.y < 0.9 ? hit : std::nullopt;
}

/// Past the top, with its feet just above the ground there.
bool is_stepping_off(const MoveContext& context) {
    constexpr double last_step = 0.15;
    const Character& character = context.character;
    if (!character.is_in(climb_move) || character.ground.grounded || ladder_wall(context))
        return false;
    const auto below = context.probe.sweep(context.rules().at(character.position), up * -last_step);
    return below && context.rules().is_walkable(below->normal);
}

void update_climb(MoveContext& context) {
    ClimbMemory& climb = context.character.memory.climb;
    run_down(climb.wait_left, context.dt);
    if (context.character.is_in(climb_move) && (context.pressed(&Input::crouch) || is_knocked_loose(context.character)))
        climb.wait_left = context.params.climb.regrab_time + context.dt / 2;
}

bool climbs(const MoveContext& context) {
    const ClimbParams& p = context.params.climb;
    const Character& character = context.character;
    const ClimbMemory& climb = character.memory.climb;
    if (climb.wait_left > timer_slack || character.motion.jump.launched)
        return false;
    if (is_stepping_off(context))
        return true;
    if (!is_at_ladder(context, character.position))
        return false;
    if (character.is_in(climb_move))
        return (!character.ground.grounded || pushes_toward(context, -climb.normal, 90)) && ladder_wall(context);
    const auto wall = find_wall(context, p.reach);
    return wall && !context.input.crouch && !character.crouched && pushes_toward(context, -wall->normal, p.max_angle);
}

void enter_climb(MoveContext& context) {
    context.character.memory.climb.normal = find_wall(context, context.params.climb.reach)->normal;
    take_hold(context);
}

/// A sideways speed that keeps the whole body on the ladder, and draws it on if it was caught at the edge.
double speed_along_ladder(const MoveContext& context, const Vec2& along, double wanted) {
    constexpr double centring_speed = 1.5;
    const Vec3& feet = context.character.position;
    const Vec3 way = to_3d(along);
    const double radius = context.rules().radius;
    const PlacedVolume* ladder = context.probe.scene.world.volume_at(VolumeKind::ladder, context.rules().at(feet));
    if (!ladder)
        return 0;
    // Another ladder beside this one makes it wider.
    if (wanted != 0 && is_at_ladder(context, feet + way * std::copysign(2 * radius, wanted)))
        return wanted;
    const BoxPiece& box = *std::get_if<BoxPiece>(&ladder->box.shape);
    const double leeway = std::max(glm::dot(glm::abs(way * box.placement.axes), box.half) - radius, 0.0);
    const double offset = glm::dot(feet - box.placement.origin, way);
    return clamp_length((clamp_length(offset, leeway) - offset) / context.dt, centring_speed);
}

Motion step_climb(MoveContext& context) {
    constexpr double pull_speed = 2;
    const ClimbParams& p = context.params.climb;
    Character& character = context.character;
    Vec2& normal = character.memory.climb.normal;
    if (is_stepping_off(context))
        return steady_motion(context, to_3d(-normal, -1) * pull_speed);
    const Hit wall = ladder_wall(context).value_or(Hit{.normal = to_3d(normal)});
    if (const Vec2 found = unit_or(flat(wall.normal)); glm::dot(found, normal) > 0.9)
        normal = found;
    const double inward = clamp_length(-glm::dot(context.stick.aimed, normal), 1);
    const double aside = glm::dot(context.stick.aimed, right_of(normal));
    // A stick that is a little off straight should not slide off the ladder's side.
    const double wanted_aside = std::abs(aside) > std::abs(inward) ? aside * p.side_speed : 0;
    const Vec3 sideways = to_3d(right_of(normal) * speed_along_ladder(context, right_of(normal), wanted_aside));
    Vec3 upward = up * (inward * (inward > 0 ? p.speed : p.down_speed));
    const bool is_over_edge = wall.normal.y > 0.1;
    if (inward > 0 && !is_over_edge && !is_at_ladder(context, character.position + upward * context.dt))
        upward = Vec3(0);
    face(context, -normal);
    const double pull =
        is_over_edge && inward > 0 ? pull_speed : std::min(wall.fraction * p.reach / context.dt, pull_speed);
    Motion motion =
        steady_motion(context, upward + sideways - to_3d(normal * (is_over_edge && inward <= 0 ? 0 : pull)));
    motion.held = wall.solid;
    // It steps off at the top, and is not thrown off.
    if (is_over_edge)
        character.motion.velocity.y = std::min(character.motion.velocity.y, 0.0);
    return motion;
}

Taken jump_from_ladder(MoveContext& context, const JumpPress& /*press*/) {
    const ClimbParams& p = context.params.climb;
    ClimbMemory& climb = context.character.memory.climb;
    if (!context.character.is_in(climb_move))
        return Taken::no;
    leave_wall(context, climb.normal, to_3d(climb.normal * p.jump_away_speed, p.jump_up_speed));
    climb.wait_left = p.regrab_time + context.dt / 2;
    return Taken::yes;
}

void show_climb(const MoveContext& context, Report& report) {
    if (is_at_ladder(context, context.character.position))
        show_wall(context, context.params.climb.reach, "climb.reach", report);
}

} // namespace

const Move climb_move{
    .name = "climb",
    .describe = describe_climb,
    .enabled = [](const CharacterParams& params) { return params.climb.enabled; },
    .forget = forget<&MoveMemory::climb>,
    .update = update_climb,
    .applies = climbs,
    .enter = enter_climb,
    .step = step_climb,
    .jump = jump_from_ladder,
    .mode = always<Mode::climb>,
    .show = show_climb,
    .stance = Stance::standing,
    .allows_dash = false,
};

} // namespace feelbench
