#include "core/kernel/collision/ledges.h"
#include "core/kernel/math/clock.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/moves/walls.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_wall_slide(const Rows& all, CharacterParams& params) {
    WallSlideParams& p = params.wall_slide;
    const Rows own = all.group("wall_slide").section("Wall slide");
    own.flag("enabled", p.enabled, "Wall slide",
             "Falling while pushing into a wall is slow, which gives time to aim a wall jump.");
    const Rows rows = own.when(p.enabled);
    rows.number("speed", p.speed, "Slide speed", "m/s", {0, 10}, not_negative,
                "The fall is no faster than this. Near 0 the character clings.");
    rows.number("braking", p.braking, "Grip", "m/s²", {10, 200}, not_negative,
                "How quickly a faster fall is slowed. Low scrapes a long way down first.");
    rows.number("reach", p.reach, "Reach", "m", {0, 0.5}, {0, 10},
                "A wall this far from the body still counts, so bumps in it do not end the slide.");
    rows.number(
        "stick_time", p.stick_time, "Stick time", "s", {0, 0.4}, not_negative,
        "It stays on the wall this long after the stick turns away, so that pointing away and then jumping works.");
}

bool pushes_into(const MoveContext& context, const Wall& wall) {
    return pushes_toward(context, -wall.normal, 75);
}

std::optional<Wall> wall_to_slide_on(const MoveContext& context) {
    return find_wall(context, context.params.wall_slide.reach + ledge_tolerance);
}

bool slides_on_wall(const MoveContext& context) {
    const Character& character = context.character;
    if (character.ground.grounded || character.motion.velocity.y > 0)
        return false;
    const auto wall = wall_to_slide_on(context);
    const bool sticks = character.is_in(wall_slide_move) && character.memory.wall_slide.stick_left > timer_slack;
    return wall && (sticks || pushes_into(context, *wall));
}

Motion step_wall_slide(MoveContext& context) {
    const WallSlideParams& p = context.params.wall_slide;
    const Wall wall = *wall_to_slide_on(context);
    double& stick_left = context.character.memory.wall_slide.stick_left;
    stick_left = pushes_into(context, wall) ? p.stick_time : stick_left - context.dt;
    context.stick.wished = without_inward(context.stick.wished, -wall.normal);
    const Vec2 travel = follow_stick(context, context.dt) * context.dt;
    const double rise = fall_slowly(context, p.speed, p.braking);
    face(context, -wall.normal);
    return {.displacement = to_3d(travel, rise), .velocity = context.character.motion.velocity, .held = wall.solid};
}

} // namespace

const Move wall_slide_move{
    .name = "wall_slide",
    .describe = describe_wall_slide,
    .enabled = [](const CharacterParams& params) { return params.wall_slide.enabled; },
    .forget = forget<&MoveMemory::wall_slide>,
    .applies = slides_on_wall,
    .enter = [](MoveContext& context) { context.character.memory.wall_slide = {context.params.wall_slide.stick_time}; },
    .step = step_wall_slide,
    .mode = always<Mode::wall_slide>,
    .show = [](const MoveContext& context,
               Report& report) { show_wall(context, context.params.wall_slide.reach, "wall_slide.reach", report); },
};

} // namespace feelbench
