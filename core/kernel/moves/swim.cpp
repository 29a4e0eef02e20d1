#include "core/kernel/moves/jump.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_swim(const Rows& all, CharacterParams& params) {
    SwimParams& p = params.swim;
    const Rows own = all.group("swim").section("Swim");
    own.flag("enabled", p.enabled, "Swim",
             "In a water volume the character floats with its head out, and swims. Crouch dives.");
    const Rows rows = own.when(p.enabled);
    rows.number("speed", p.speed, "Swim speed", "m/s", {0, 10}, not_negative,
                "How fast it swims with the stick fully over.");
    rows.number("sprint_scale", p.sprint_scale, "Swim sprint", "×", {1, 3}, not_negative,
                "Speed is multiplied by this while the run button is held.");
    rows.number(
        "drag", p.drag, "Drag", "/s", {1, 12}, {0.1, 100},
        "How quickly the water takes over from any other motion. Low plunges deep and drifts; high is like syrup.");
    rows.number("float_depth", p.float_depth, "Float depth", "× height", {0.3, 0.95}, {0.1, 1},
                "The share of the body that is under water at rest. Shallower water is waded through.");
    rows.number("rise_speed", p.rise_speed, "Rise speed", "m/s", {0.5, 8}, not_negative, "How fast it floats back up.");
    rows.number("dive_speed", p.dive_speed, "Dive speed", "m/s", {0, 8}, not_negative,
                "How fast it goes down while crouch is held.");
    rows.number("jump_speed", p.jump_speed, "Water jump", "m/s", {0, 15}, not_negative,
                "Upward speed of a jump from the surface, to get onto a bank.");
    rows.number("jump_depth", p.jump_depth, "Jump depth", "m", {0, 1.5}, not_negative,
                "That jump still works this far below the floating depth, so a press while bobbing up is not lost.");
}

/// The top of the highest water that the body is in.
std::optional<double> water_surface(const MoveContext& context) {
    std::optional<double> surface;
    for (const PlacedVolume& volume : context.probe.scene.world.volumes())
        if (volume.kind == VolumeKind::water && volume.touches(context.axis()))
            surface = std::max(surface.value_or(volume.box.bounds.high.y), volume.box.bounds.high.y);
    return surface;
}

double floating_depth(const MoveContext& context) {
    return context.params.swim.float_depth * context.params.body.capsule_height(false);
}

/// How far it is below where it would float.
double sunk_by(const MoveContext& context) {
    const double feet = context.character.position.y;
    return water_surface(context).value_or(feet) - feet - floating_depth(context);
}

bool swims(const MoveContext& context) {
    const Character& character = context.character;
    const JumpState& jump = character.motion.jump;
    if ((jump.from_jump || jump.launched) && character.motion.velocity.y > 0)
        return false;
    // It bobs a little above its depth without falling, and stands as soon as its feet find ground there.
    const bool afloat = character.is_in(swim_move) && !character.ground.grounded;
    return sunk_by(context) > (afloat ? -0.4 * floating_depth(context) : 0);
}

Motion step_swim(MoveContext& context) {
    const SwimParams& p = context.params.swim;
    Character& character = context.character;
    regain_footing(character);
    // A quarter of the drag makes the float a critically damped spring, which settles soonest.
    const double rise =
        context.input.crouch ? -p.dive_speed : clamp_length(sunk_by(context) * p.drag / 4, p.rise_speed);
    character.wanted = context.stick.wished * (p.speed * (context.input.run ? p.sprint_scale : 1));
    const Vec3 wanted = to_3d(character.wanted, rise);
    const Vec3 excess = character.motion.velocity + to_3d(character.knockback + character.carried) - wanted;
    character.knockback = character.carried = character.motion.velocity_rate = Vec2(0);
    const double left = portable::exp(-p.drag * context.dt);
    character.motion.velocity = wanted + excess * left;
    return {wanted * context.dt + excess * ((1 - left) / p.drag), character.motion.velocity};
}

Taken jump_from_water(MoveContext& context, const JumpPress& press) {
    const SwimParams& p = context.params.swim;
    if (!context.character.is_in(swim_move))
        return Taken::no;
    if (sunk_by(context) <= p.jump_depth && p.jump_speed > 0) {
        take_off(context, p.jump_speed);
        return Taken::yes;
    }
    if (press.is_new)
        context.note(&Input::jump, p.jump_speed > 0 ? Verdict::under_water : Verdict::turned_off);
    return Taken::refused;
}

void show_swim(const MoveContext& context, Report& report) {
    const Vec3& feet = context.character.position;
    const auto surface = water_surface(context);
    if (!surface)
        return;
    report.circle("swim.surface", to_3d(flat(feet), *surface), 2 * context.params.body.radius);
    report.point("swim.float_depth", feet + up * floating_depth(context));
}

} // namespace

const Move swim_move{
    .name = "swim",
    .describe = describe_swim,
    .enabled = [](const CharacterParams& params) { return params.swim.enabled; },
    .applies = swims,
    .enter = [](MoveContext& context) { context.character.events.splashed = true; },
    .step = step_swim,
    .jump = jump_from_water,
    .mode = always<Mode::swim>,
    .show = show_swim,
    .stance = Stance::standing,
    .allows_dash = false,
};

} // namespace feelbench
