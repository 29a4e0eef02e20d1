#include "core/kernel/math/clock.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_ground_slide(const Rows& all, CharacterParams& params) {
    GroundSlideParams& p = params.ground_slide;
    const Rows own = all.group("ground_slide").section("Ground slide");
    own.flag("enabled", p.enabled, "Ground slide",
             "Crouching at running speed slides low, under bars, and further downhill.");
    const Rows rows = own.when(p.enabled);
    rows.number("min_speed", p.min_speed, "Least speed", "m/s", {0, 15}, not_negative,
                "Slower than this, the button just crouches. Set it between the walk and the run.");
    rows.number("boost", p.boost, "Boost", "m/s", {0, 8}, not_negative,
                "Speed that is added as the slide begins, so that it feels like a lunge.");
    rows.number("boost_cooldown", p.boost_cooldown, "Boost cooldown", "s", {0, 3}, not_negative,
                "The wait before another slide is boosted, which stops speed building up from slide to slide.");
    rows.number("friction", p.friction, "Slide friction", "m/s²", {0, 25}, not_negative,
                "How quickly the slide slows on level ground.");
    rows.number("slope_pull", p.slope_pull, "Slope pull", "× gravity", {0, 2}, not_negative,
                "How much a hill speeds it up, or slows it.");
    rows.number("steering", p.steering, "Slide steering", "°/s", {0, 240}, not_negative,
                "How fast the stick can bend the slide. At 0 it is a commitment.");
    rows.number("end_speed", p.end_speed, "End speed", "m/s", {0.5, 8}, not_negative,
                "Below this it becomes a crouch.");
    rows.number("min_time", p.min_time, "Least time", "s", {0, 1}, not_negative,
                "A tap of the button slides for this long.");
    rows.number(
        "buffer_time", p.buffer_time, "Slide buffer", "s", {0, 0.4}, not_negative,
        "A press this long before reaching the speed still slides. One that is held through a landing always does.");
}

double own_speed(const Character& character) {
    return glm::length(flat(character.motion.velocity));
}

void update_ground_slide(MoveContext& context) {
    const GroundSlideParams& p = context.params.ground_slide;
    GroundSlideMemory& slide = context.character.memory.ground_slide;
    run_down(slide.cooldown_left, context.dt);
    run_down(slide.asked_left, context.dt);
    if (context.pressed(&Input::crouch) || (context.input.crouch && !context.was_grounded))
        slide.asked_left = p.buffer_time + context.dt / 2;
    // From a standstill, a crouch is what was meant.
    const double speed = own_speed(context.character);
    if (context.pressed(&Input::crouch) && context.was_grounded && speed < p.min_speed && speed > p.min_speed * 0.8)
        context.note(&Input::crouch, Verdict::too_slow_to_slide);
}

bool slides_on_ground(const MoveContext& context) {
    const GroundSlideParams& p = context.params.ground_slide;
    const Character& character = context.character;
    const GroundSlideMemory& slide = character.memory.ground_slide;
    if (!character.ground.grounded || own_speed(character) <= p.end_speed)
        return false;
    if (character.is_in(ground_slide_move))
        return context.input.crouch || slide.time < p.min_time - timer_slack;
    return slide.asked_left > timer_slack && own_speed(character) >= p.min_speed;
}

void enter_ground_slide(MoveContext& context) {
    const GroundSlideParams& p = context.params.ground_slide;
    Character& character = context.character;
    GroundSlideMemory& slide = character.memory.ground_slide;
    if (slide.cooldown_left < timer_slack) {
        character.motion.velocity += to_3d(unit_or(flat(character.motion.velocity)) * p.boost);
        slide.cooldown_left = p.boost_cooldown;
    }
    if (context.was_grounded && !context.pressed(&Input::crouch))
        context.note(&Input::crouch, Verdict::buffered, p.buffer_time + context.dt / 2 - slide.asked_left);
    slide.asked_left = slide.time = 0;
}

/// The level part of gravity along the ground.
Vec2 downhill_pull(const MoveContext& context) {
    const Vec3& normal = context.character.ground.normal;
    return flat(normal) * (normal.y * context.params.jump.gravity * context.params.ground_slide.slope_pull);
}

Motion step_ground_slide(MoveContext& context) {
    const GroundSlideParams& p = context.params.ground_slide;
    const double dt = context.dt;
    Character& character = context.character;
    character.memory.ground_slide.time += dt;
    const Vec2 before = flat(character.motion.velocity);
    const Vec2& aimed = context.stick.aimed;
    const double turn = aimed == Vec2(0) ? 0 : shortest_turn(yaw_of(before), yaw_of(aimed));
    const Vec2 pulled = rotate(before, clamp_length(turn, p.steering * dt)) + downhill_pull(context) * dt;
    const Vec2 after = move_toward(pulled, Vec2(0), p.friction * dt);
    character.motion.set_flat_velocity({after});
    character.wanted = Vec2(0);
    face(context, after);
    const double rise = apply_gravity(context, dt);
    return {to_3d((before + after) / 2.0 * dt, rise), character.motion.velocity, true};
}

void show_ground_slide(const MoveContext& context, Report& report) {
    if (context.character.is_in(ground_slide_move))
        report.vector("ground_slide.pull", context.character.position, to_3d(downhill_pull(context)));
}

} // namespace

const Move ground_slide_move{
    .name = "ground_slide",
    .describe = describe_ground_slide,
    .enabled = [](const CharacterParams& params) { return params.ground_slide.enabled; },
    .forget = forget<&MoveMemory::ground_slide>,
    .update = update_ground_slide,
    .applies = slides_on_ground,
    .enter = enter_ground_slide,
    .step = step_ground_slide,
    .mode = always<Mode::ground_slide>,
    .show = show_ground_slide,
    .stance = Stance::crouched,
};

} // namespace feelbench
