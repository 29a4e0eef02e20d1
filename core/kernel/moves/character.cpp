#include "core/kernel/moves/character.h"

#include "core/kernel/collision/ledges.h"
#include "core/kernel/collision/recovery.h"
#include "core/kernel/moves/jump.h"
#include "core/kernel/moves/state_machine.h"

#include <utility>

namespace feelbench {
namespace {

/// The solid that it holds or stands on, or -1.
int support_of(const Character& character) {
    return character.held >= 0 || !character.ground.grounded ? character.held : character.ground.solid;
}

/// What a body keeps of a platform's velocity when it leaves it.
Vec3 kept_velocity(PlatformMomentum momentum, const Vec3& velocity) {
    if (momentum == PlatformMomentum::none)
        return Vec3(0);
    return momentum == PlatformMomentum::full ? velocity : to_3d(flat(velocity), std::max(velocity.y, 0.0));
}

bool has_ground_to_jump_from(const MoveContext& context, const Tick& tick) {
    const Character& character = context.character;
    if (context.params.jump.ground_ray <= 0)
        return character.ground.grounded;
    const Vec3 center = character.position + up * (context.params.body.capsule_height(character.crouched) / 2);
    const Vec3 end = center - up * context.params.jump.ground_ray;
    const auto hit = tick.world.cast(center, end, 0, tick.time);
    if (context.report)
        context.report->line("jump.ray", center, end);
    return hit && tick.world.collider(hit->solid)->ground;
}

/// Puts the layers on top of the velocity that the move reached, and works out its rates of change.
void measure(const MoveContext& context, double last_yaw, Character& character) {
    const Scene& scene = context.probe.scene;
    Vec3 carrying = to_3d(character.carried);
    if (const Collider* platform = scene.world.moving_collider(support_of(character)))
        carrying = platform->velocity_at(character.position, scene.time);
    character.carried = flat(carrying);
    const Vec3 velocity = context.velocity_reached + carrying + to_3d(character.knockback);
    const Vec3 acceleration = (velocity - character.velocity) * (1 / context.dt);
    character.jerk = (acceleration - character.acceleration) * (1 / context.dt);
    character.acceleration = acceleration;
    character.velocity = velocity;
    character.yaw_rate = (character.motion.yaw.value - last_yaw) / context.dt;
}

void report_body(const MoveContext& context, std::size_t first_mark, Report& report) {
    const Character& character = context.character;
    const MoverRules rules = rules_for(context.params.body, character.crouched);
    for (DebugShape& mark : std::span(report.marks).subspan(first_mark))
        if (mark.kind == DebugShape::Kind::vector && mark.at == Vec3(0))
            mark.at = character.position;
    report.vector("move.velocity", character.position, character.velocity);
    if (character.ground.grounded || character.ground.steep)
        report.vector("ground.normal", character.ground.point, character.ground.normal);
    for (const Piece& piece : context.probe.nearby.pieces())
        if (const auto gap = gap_within(piece, rules.at(character.position), ledge_tolerance))
            report.vector("contact", gap->point, gap->normal * rules.radius);
    for_each_move(context, [&](const Move& move) {
        if (move.show)
            move.show(context, report);
    });
}

/// A pad acts on entering it, and again on landing in it.
void enter_volumes(MoveContext& context) {
    Character& character = context.character;
    const CollisionWorld& world = context.probe.scene.world;
    if (world.volumes().empty())
        return;
    const Capsule body = context.rules().at(character.position);
    const bool in_goal = world.volume_at(VolumeKind::goal, body) != nullptr;
    character.events.reached_goal = !std::exchange(character.in_goal, in_goal) && in_goal;
    const PlacedVolume* pad = world.volume_at(VolumeKind::pad, body);
    const int last_pad = std::exchange(character.pad, pad ? pad->id : -1);
    if (!pad || (pad->id == last_pad && !character.events.landed))
        return;
    launch(character, pad->launch);
    character.events.launched = true;
    context.velocity_reached = character.motion.velocity;
}

} // namespace

Character start_character(const CharacterParams& params, const Scene& scene, const Vec3& feet, double yaw,
                          Nearby& nearby) {
    constexpr double snap = 0.02; // a start this near to a floor is put on it
    const MoverRules rules = rules_for(params.body, false);
    Character character{.position = placed_free(scene, rules, feet, nearby),
                        .motion = {.yaw = {yaw}, .wanted_yaw = yaw}};
    nearby.gather(scene, rules.reach(character.position, up * -snap));
    if (const auto found = find_ground(nearby, rules, character.position, snap)) {
        character.position = found->feet;
        character.ground = found->ground;
    }
    character.floor_height = character.position.y;
    const Input nothing;
    MoveContext context{params, nothing, 0, {scene, nearby}, character};
    find_enabled_moves(context);
    finish_move(context);
    return character;
}

void step_character(const CharacterParams& params, const Tick& tick, const Input& input, const Gaze& gaze,
                    Character& character, Nearby& nearby, Report* report, HostPhysics* physics) {
    MoveContext context{params,
                        input,
                        tick.dt,
                        {{tick.world, tick.time + tick.dt, physics}, nearby},
                        character,
                        report,
                        {tick.written_law, report}};
    const double last_yaw = character.motion.yaw.value;
    const std::size_t first_mark = report ? report->marks.size() : 0;

    const bool was_supported = character.ground.grounded || character.held >= 0;
    const Collider* platform = tick.world.moving_collider(support_of(character));
    const double platform_turn = platform ? platform->spin() * tick.dt : 0;
    const Vec3 momentum =
        platform ? kept_velocity(params.jump.platform_momentum, platform->velocity_at(character.position, tick.time))
                 : Vec3(0);
    character.motion.yaw.value += platform_turn;
    character.motion.wanted_yaw += platform_turn;

    read_input(context, gaze.yaw + (gaze.rides ? platform_turn : 0));
    try_jump(context, has_ground_to_jump_from(context, tick), momentum.y);
    const Motion motion = step_active_move(context);

    const bool rides = platform && motion.on_ground;
    const bool holds = motion.held >= 0;
    if (was_supported || holds)
        character.carried = rides || holds ? Vec2(0) : flat(momentum);
    if (rides || holds)
        ride(context, support_of(character));
    move_body(context, motion, physics);
    if (character.ground.grounded) {
        character.carried = Vec2(0);
    } else if (rides) {
        character.carried = flat(momentum);
        character.motion.velocity.y += momentum.y;
        context.velocity_reached.y += momentum.y;
    }

    enter_volumes(context);
    finish_move(context);
    measure(context, last_yaw, character);
    character.view_turn = params.move.controls == Controls::tank ? character.yaw_rate * tick.dt : platform_turn;
    if (report)
        report_body(context, first_mark, *report);
}

void apply_impulse(Character& character, const Vec3& change) {
    character.knockback += flat(change);
    character.velocity += to_3d(flat(change));
    if (change.y == 0 || (character.ground.grounded && change.y < 0))
        return;
    MotionState& own = character.motion;
    if (character.ground.grounded) {
        own.jump.air_jumps_used = 0;
        own.velocity.y = std::max(character.velocity.y, 0.0); // that of a lift or a slope
    }
    own.velocity.y += change.y;
    own.jump = {.air_jumps_used = own.jump.air_jumps_used, .launched = own.velocity.y > 0};
    character.velocity.y = own.velocity.y;
    character.ground = {};
}

void launch(Character& character, const Vec3& velocity) {
    character.memory = {};
    character.move = moves.size() - 1;
    character.held = -1;
    character.motion.jump.air_jumps_used = 0;
    character.motion.velocity = character.velocity = Vec3(0);
    character.motion.velocity_rate = character.carried = character.knockback = Vec2(0);
    apply_impulse(character, velocity);
}

} // namespace feelbench
