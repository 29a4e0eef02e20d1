#include "core/kernel/math/clock.h"
#include "core/kernel/moves/ledge_finder.h"
#include "core/kernel/moves/locomotion.h"
#include "core/kernel/moves/walls.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_mantle(const Rows& all, CharacterParams& params) {
    MantleParams& p = params.mantle;
    const Rows own = all.group("mantle").section("Ledge grab");
    own.flag("enabled", p.enabled, "Grab ledges",
             "In the air and pushing toward a ledge with room to stand, the character catches it and climbs up.");
    const Rows rows = own.when(p.enabled);
    rows.number(
        "reach", p.reach, "Reach", "m", {0.3, 2.6}, {0, 100},
        "A ledge up to this far above the feet is caught. It adds that much to the height that a jump can climb.");
    rows.number("grab_distance", p.grab_distance, "Grab distance", "m", {0, 0.8}, {0, 10},
                "A ledge this far from the body is caught, which saves a jump that falls just short.");
    rows.number("max_angle", p.max_angle, "Widest angle", "°", {15, 85}, {0, 90},
                "How far from straight at the ledge the stick may point.");
    rows.number("max_rise_speed", p.max_rise_speed, "Fastest rise", "m/s", {0, 10}, not_negative,
                "Rising faster than this it does not grab, so a jump that would clear the ledge is left alone.");
    rows.flag(
        "hang", p.hang, "Hang",
        "Hang from a high ledge first. The stick then climbs, shimmies or drops. Without this it climbs at once.");
    const Rows hanging = rows.when(p.hang);
    hanging.number("hang_time", p.hang_time, "Least hang", "s", {0, 0.6}, not_negative,
                   "The pause before a held stick climbs or drops, so that the catch can be seen.");
    hanging.number("shimmy_speed", p.shimmy_speed, "Shimmy speed", "m/s", {0, 4}, not_negative,
                   "Speed along the ledge while hanging.");
    rows.number("duration", p.duration, "Climb time", "s", {0.2, 1.5}, {0.05, 1000},
                "How long the climb from a full hang takes. A lower ledge takes less.");
    rows.number("exit_speed", p.exit_speed, "Exit speed", "m/s", {0, 10}, not_negative,
                "The speed that it runs on with at the top, if the stick is held. High keeps a runner flowing.");
    rows.number("regrab_time", p.regrab_time, "Regrab wait", "s", {0, 1}, not_negative,
                "After a drop, ledges are ignored this long.");
}

/// From the feet up to the hands.
double hang_depth(const MoveContext& context) {
    return 1.05 * context.params.body.capsule_height(false);
}

/// When the body has yet to move in this tick, its solid is taken where it was, since riding it comes later.
Ledge held_ledge(const MoveContext& context) {
    const MantleMemory& hold = context.character.memory.mantle;
    const Scene& scene = context.probe.scene;
    const Placement frame = scene.world.collider(hold.solid)->placement(scene.time - context.dt);
    return {frame.to_world(hold.edge), unit_or(flat(frame.axes * hold.normal)), hold.solid};
}

void hold_ledge(MoveContext& context, const Ledge& ledge) {
    MantleMemory& hold = context.character.memory.mantle;
    const Scene& scene = context.probe.scene;
    const Placement frame = scene.world.collider(ledge.solid)->placement(scene.time);
    hold.edge = frame.to_local(ledge.edge);
    hold.normal = to_3d(ledge.normal) * frame.axes;
    hold.solid = ledge.solid;
}

std::optional<Ledge> ledge_in_reach(const MoveContext& context, Report* report = nullptr) {
    const MantleParams& p = context.params.mantle;
    const Character& character = context.character;
    if (character.ground.grounded || context.stick.aimed == Vec2(0))
        return std::nullopt;
    return find_ledge(context, {character.position, unit_or(context.stick.aimed), p.grab_distance, p.reach}, report);
}

void update_mantle(MoveContext& context) {
    const MantleParams& p = context.params.mantle;
    const Character& character = context.character;
    MantleMemory& hold = context.character.memory.mantle;
    run_down(hold.wait_left, context.dt);
    if (!character.is_in(mantle_move))
        return;
    bool lets_go = !context.probe.scene.world.collider(hold.solid) || is_knocked_loose(character);
    if (!lets_go && !hold.climbing) {
        const Vec2 normal = held_ledge(context).normal;
        const bool has_paused = hold.time > p.hang_time - timer_slack;
        lets_go = context.pressed(&Input::crouch) || (has_paused && pushes_toward(context, normal, 50));
        if (character.ground.grounded || (has_paused && pushes_toward(context, -normal, std::max(p.max_angle, 45.0)))) {
            hold.climbing = true;
            hold.time = 0;
        }
    }
    // A climb that has taken this long is blocked, by something that has moved into its way.
    if (lets_go || (hold.climbing && hold.time > 2 * p.duration * std::max(p.reach / hang_depth(context), 1.0) + 0.2))
        hold.wait_left = p.regrab_time + context.dt / 2;
}

bool holds_ledge(const MoveContext& context) {
    const MantleParams& p = context.params.mantle;
    const Character& character = context.character;
    const MantleMemory& hold = character.memory.mantle;
    if (hold.wait_left > timer_slack)
        return false;
    if (character.is_in(mantle_move))
        return !hold.done;
    if (character.motion.velocity.y > p.max_rise_speed || character.motion.jump.launched || context.input.crouch)
        return false;
    const auto ledge = ledge_in_reach(context);
    return ledge && pushes_toward(context, -ledge->normal, p.max_angle) &&
           glm::dot(character.knockback, ledge->normal) <= 0;
}

void enter_mantle(MoveContext& context) {
    const Ledge ledge = *ledge_in_reach(context);
    const bool is_high = ledge.edge.y - context.character.position.y > 0.7 * hang_depth(context);
    context.character.memory.mantle = {.climbing = !(context.params.mantle.hang && is_high)};
    hold_ledge(context, ledge);
    take_hold(context);
}

/// Moves the hands along the edge, if it goes on that way with room above it.
void shimmy(MoveContext& context, const Ledge& ledge) {
    const Vec2 along = right_of(ledge.normal);
    const double tilt = clamp_length(glm::dot(context.stick.aimed, along), 1);
    if (std::abs(tilt) < 0.5)
        return;
    const Vec3& feet = context.character.position;
    const Vec3 stride = to_3d(along * (tilt * context.params.mantle.shimmy_speed * context.dt));
    if (context.probe.sweep(context.rules().at(feet), stride))
        return;
    // The search sees the solid where it will be, so it starts from where the body will be.
    const MantleMemory& hold = context.character.memory.mantle;
    const Scene& scene = context.probe.scene;
    const Vec3 carry = scene.world.collider(hold.solid)->placement(scene.time).to_world(hold.edge) - ledge.edge;
    const double height = ledge.edge.y - feet.y;
    const auto next = find_ledge(context, {feet + carry + stride, -ledge.normal, 0.15, height + 0.2});
    if (next && std::abs(next->edge.y - ledge.edge.y - carry.y) < 0.2 && glm::dot(next->normal, ledge.normal) > 0.7)
        hold_ledge(context, *next);
}

Vec3 hanging_step(MoveContext& context) {
    constexpr double settle_speed = 3;
    shimmy(context, held_ledge(context));
    const Ledge ledge = held_ledge(context);
    const Vec3 rest = ledge.edge + to_3d(ledge.normal * (context.rules().radius + 0.005), -hang_depth(context));
    const double speed = settle_speed + context.params.mantle.shimmy_speed;
    return clamp_length(rest - context.character.position, speed * context.dt);
}

/// Up the wall, round the edge as the capsule's bottom allows, and down onto the top.
Vec3 climbing_step(MoveContext& context) {
    const MantleParams& p = context.params.mantle;
    Character& character = context.character;
    const Ledge ledge = held_ledge(context);
    const double radius = context.rules().radius;
    const double stride = (hang_depth(context) + radius) / p.duration * context.dt;
    const double below = std::max(ledge.edge.y - character.position.y - stride, 0.0);
    const double out = below > 0 ? std::sqrt(square(radius) - square(std::max(radius - below, 0.0))) : -ledge_footing;
    const Vec3 way = ledge.edge + to_3d(ledge.normal * out, -below) - character.position;
    character.memory.mantle.progress =
        std::clamp(1 - (below + std::max(out, 0.0)) / (hang_depth(context) + radius), 0.0, 1.0);
    character.memory.mantle.done = below == 0 && glm::length(way) < 0.01;
    return character.memory.mantle.done ? up * -0.06 : clamp_length(way, stride);
}

Motion step_mantle(MoveContext& context) {
    Character& character = context.character;
    MantleMemory& hold = character.memory.mantle;
    hold.time += context.dt;
    const Vec3 displacement = hold.climbing ? climbing_step(context) : hanging_step(context);
    const Vec2 inward = -held_ledge(context).normal;
    face(context, inward);
    Motion motion = steady_motion(context, displacement / context.dt);
    motion.held = hold.solid;
    // What it does with its arms is not kept as momentum.
    const double onward = hold.done ? std::clamp(glm::dot(context.stick.aimed, inward), 0.0, 1.0) : 0;
    character.motion.velocity = to_3d(inward * (onward * context.params.mantle.exit_speed));
    if (hold.done) {
        motion.velocity = character.motion.velocity;
        motion.displacement += motion.velocity * context.dt;
    }
    return motion;
}

/// From a hang, the button climbs at once. A press during the climb is left for the buffer.
Taken jump_from_ledge(MoveContext& context, const JumpPress& press) {
    MantleMemory& hold = context.character.memory.mantle;
    if (!context.character.is_in(mantle_move))
        return Taken::no;
    if (!press.is_new)
        return Taken::refused;
    if (hold.climbing) {
        context.note(&Input::jump, Verdict::busy);
        return Taken::refused;
    }
    hold.climbing = true;
    hold.time = 0;
    context.character.motion.jump.unused_for = -1;
    return Taken::yes;
}

std::optional<Mode> mantle_mode(const MoveContext& context) {
    return context.character.memory.mantle.climbing ? Mode::mantle : Mode::hang;
}

} // namespace

const Move mantle_move{
    .name = "mantle",
    .describe = describe_mantle,
    .enabled = [](const CharacterParams& params) { return params.mantle.enabled; },
    .forget = forget<&MoveMemory::mantle>,
    .update = update_mantle,
    .applies = holds_ledge,
    .enter = enter_mantle,
    .step = step_mantle,
    .jump = jump_from_ledge,
    .mode = mantle_mode,
    .show = [](const MoveContext& context, Report& report) { ledge_in_reach(context, &report); },
    .stance = Stance::standing,
    .allows_dash = false,
};

} // namespace feelbench
