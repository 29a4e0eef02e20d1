#include "core/sim/character.h"

#include "core/world/ledges.h"
#include "core/world/recovery.h"
#include "core/world/rigid_body.h"

#include <utility>

namespace feelbench {
namespace {

/// A spawn this near to a floor is put on it.
constexpr double spawn_snap = 0.02;

/// One character's tick: what its parts all need.
struct Turn {
    const CharacterParams& params;
    Scene scene; ///< as it stands when the tick ends
    double dt;
    Nearby& nearby;
    MoverRules rules;
};

void crouch_or_stand(Turn& turn, bool wants_crouch, Character& character) {
    const BodyParams& body = turn.params.body;
    if (character.crouched && !wants_crouch) {
        const MoverRules standing = rules_for(body, false);
        turn.nearby.gather(turn.scene, standing.at(character.position).bounds());
        wants_crouch = turn.nearby.sweep(turn.rules.at(character.position), up * (standing.length - turn.rules.length))
                           .has_value();
    }
    if (character.crouched != (wants_crouch && body.can_crouch())) {
        character.crouched = !character.crouched;
        turn.rules = rules_for(body, character.crouched);
    }
}

bool ray_finds_ground(const Turn& turn, const Character& character, double time, Report* report) {
    const Vec3 center = character.position + up * (turn.params.body.capsule_height(character.crouched) / 2);
    const Vec3 end = center - up * turn.params.jump.ground_ray;
    const auto hit = turn.scene.world.cast(center, end, 0, time);
    if (report)
        report->line("jump.ray", center, end);
    return hit && turn.scene.world.level().solids[hit->solid].ground;
}

/// What a body keeps of a platform's velocity when it leaves it.
Vec3 kept_velocity(PlatformMomentum momentum, const Vec3& velocity) {
    if (momentum == PlatformMomentum::none)
        return Vec3(0);
    return momentum == PlatformMomentum::full ? velocity : lift(flat(velocity), std::max(velocity.y, 0.0));
}

/// Goes with the platform by the change in its pose, so that no error builds up, unless something else is in the way.
void ride(const Turn& turn, const Solid& platform, Character& character) {
    const Placement before = platform.placement(turn.scene.time - turn.dt);
    const Placement after = platform.placement(turn.scene.time);
    const Vec3 carry = after.to_world(before.to_local(character.position)) - character.position;
    turn.nearby.gather(turn.scene, turn.rules.reach(character.position, carry));
    turn.nearby.forget(character.footing.solid);
    MoverRules plain = turn.rules;
    plain.snap_distance = 0;
    character.position = fly(turn.nearby, plain, character.position, carry).feet;
    character.footing.point = after.to_world(before.to_local(character.footing.point));
    character.footing.normal = after.axes * (character.footing.normal * before.axes);
}

/// Gathers what is near, and first gets the body out of anything that has moved or grown into it.
void look_around(const Turn& turn, const Scene& scene, const Vec3& displacement, Character& character) {
    turn.nearby.gather(scene, turn.rules.reach(character.position, displacement));
    if (!turn.nearby.deepest(turn.rules.at(character.position)))
        return;
    const auto free_place = pushed_free(scene, turn.rules, character.position, turn.nearby);
    const Vec3 freed = free_place.value_or(character.position);
    character.crushed = !free_place;
    character.footing.point += freed - character.position;
    character.position = freed;
    turn.nearby.gather(scene, turn.rules.reach(freed, displacement));
}

Moved move_kinematic(const Turn& turn, const Intent& intent, Character& character) {
    const bool walking = character.footing.grounded && !intent.jumped;
    const Vec2 across = flat(intent.displacement) + character.carried * turn.dt;
    const Vec3 displacement = lift(across, walking ? 0 : intent.displacement.y);
    look_around(turn, turn.scene, displacement, character);
    Moved moved = walking ? walk(turn.nearby, turn.rules, character.position, character.footing, across)
                          : fly(turn.nearby, turn.rules, character.position, displacement);
    if (walking && !moved.footing.grounded && character.crouched && turn.params.move.crouch_stops_at_ledges)
        moved = walk_along_ledge(turn.nearby, turn.rules, character.position, character.footing, across);

    Vec2 velocity = flat(intent.velocity);
    if (moved.push != Vec2(0)) {
        absorb_push(moved.push, character.motion);
        velocity = without_blocked(velocity, moved.push);
        character.carried = without_blocked(character.carried, moved.push);
    }
    double& vertical_speed = character.motion.jump.vertical_speed;
    if (walking || moved.footing.grounded)
        vertical_speed = 0;
    else if (moved.hit_ceiling)
        vertical_speed = std::min(vertical_speed, 0.0);
    character.velocity = moved.footing.steep ? (moved.feet - character.position) / turn.dt - lift(character.carried)
                                             : lift(velocity, vertical_speed);
    if (moved.footing.grounded)
        character.velocity.y = glm::dot(velocity, flat(moved.footing.normal)) / -moved.footing.normal.y + 0.0;
    return moved;
}

Moved move_rigid(const Turn& turn, const Intent& intent, const Dynamics& dynamics, Character& character) {
    const BodyParams& body = turn.params.body;
    const Vec3 asked = intent.displacement / turn.dt + lift(character.carried);
    look_around(turn, {turn.scene.world, turn.scene.time}, Vec3(0), character);
    RigidCapsule capsule{turn.rules.at(character.position), asked, body.mass,
                         intent.wanted == Vec2(0) ? body.friction : 0};
    dynamics.rigid_world.solve(turn.scene.world, turn.scene.time, turn.params.jump.gravity, turn.dt, &capsule,
                               dynamics.props);
    const Moved moved = coast(turn.scene, turn.nearby, turn.rules, character.position, turn.dt, capsule.velocity);

    const Vec3 change = capsule.velocity - asked;
    const Vec2 planned = flat(intent.velocity);
    MotionState& motion = character.motion;
    if (glm::length(flat(change)) > 1e-12) {
        // A dash multiplies the ground model's velocity, so that takes only its share of the change.
        const double speed = glm::length(planned);
        motion.velocity.value += flat(change) * (speed > 1e-9 ? glm::length(motion.velocity.value) / speed : 1);
        motion.wall = unit_or(flat(change));
        character.carried = without_blocked(character.carried, flat(change));
    }
    if (std::abs(change.y) > 1e-12)
        motion.jump.vertical_speed = capsule.velocity.y;
    character.velocity = lift(planned + flat(change), motion.jump.vertical_speed);
    return moved;
}

void update_mode(const CharacterParams& params, const Input& input, const Vec3& own_velocity, double dt,
                 Character& character) {
    const Vec2 velocity = flat(own_velocity);
    const double speed = glm::length(velocity);
    const bool faces_travel = params.move.controls == Controls::camera_relative || speed == 0;
    const ModeFacts facts{.events = character.events,
                          .grounded = character.footing.grounded,
                          .on_steep_slope = character.footing.steep,
                          .crouched = character.crouched,
                          .dashing = character.motion.dash.active && speed > 0,
                          .running = input.run,
                          .speed = speed,
                          .forward_speed =
                              faces_travel ? speed : glm::dot(velocity, heading(character.motion.yaw.value)),
                          .vertical_speed = own_velocity.y};
    const Mode mode = next_mode(character.mode, character.mode_time + dt, facts);
    character.mode_time = mode == character.mode ? character.mode_time + dt : 0;
    character.mode = mode;
}

void report_body(const Turn& turn, const Character& character, std::size_t first_mark, Report& report) {
    for (Mark& mark : std::span(report.marks).subspan(first_mark))
        if (mark.kind == Mark::Kind::vector)
            mark.at = character.position;
    report.vector("move.velocity", character.position, character.velocity);
    if (character.footing.grounded || character.footing.steep)
        report.vector("ground.normal", character.footing.point, character.footing.normal);
    for (const Piece& piece : turn.nearby.pieces())
        if (const auto gap = gap_within(piece, turn.rules.at(character.position), ledge_tolerance))
            report.vector("contact", gap->point, gap->normal * turn.rules.radius);
}

} // namespace

MoverRules rules_for(const BodyParams& body, bool crouched) {
    // The skin lifts the capsule's lower end with it, so that the feet rest exactly on the floor.
    const double radius = body.radius + body.skin;
    const bool steps = body.kind == BodyKind::kinematic;
    return {.radius = radius,
            .length = std::max(body.capsule_height(crouched) - body.radius - radius, 0.0),
            .step_height = steps ? body.step_height : 0,
            .snap_distance = steps ? body.snap_distance : 0,
            .min_up = std::max(std::cos(radians(body.max_slope)) - 1e-9, 0.05),
            .rolls_over_edges = body.rolls_over_edges || !steps};
}

const Solid* platform_under(const World& world, const Footing& footing) {
    const std::vector<Solid>& solids = world.level().solids;
    const bool on_solid = footing.grounded && footing.solid >= 0 && footing.solid < std::ssize(solids);
    return on_solid && solids[footing.solid].moves() ? &solids[footing.solid] : nullptr;
}

Character start_character(const CharacterParams& params, const World& world, const Vec3& feet, double yaw, double time,
                          CharacterScratch& scratch) {
    const Scene scene{world, time};
    const MoverRules rules = rules_for(params.body, false);
    Character character{.position = placed_free(scene, rules, feet, scratch.nearby),
                        .motion = {.yaw = {yaw}, .wanted_yaw = yaw}};
    scratch.nearby.gather(scene, rules.reach(character.position, up * -spawn_snap));
    if (const auto ground = find_ground(scratch.nearby, rules, character.position, spawn_snap)) {
        character.position = ground->feet;
        character.footing = ground->footing;
    }
    character.floor_height = character.position.y;
    character.mode = character.footing.grounded ? Mode::idle : Mode::fall;
    return character;
}

void step_character(const CharacterParams& params, const World& world, const Input& input, double look_yaw, double time,
                    double dt, Character& character, CharacterScratch& scratch, Report* report,
                    const Dynamics* dynamics) {
    const Scene scene{world, time + dt, dynamics ? std::span(dynamics->props) : std::span<PropState>()};
    Turn turn{params, scene, dt, scratch.nearby, rules_for(params.body, character.crouched)};
    const Vec3 last_velocity = character.velocity;
    const double last_yaw = character.motion.yaw.value;
    const bool was_grounded = character.footing.grounded;
    const std::size_t first_mark = report ? report->marks.size() : 0;
    const bool was_crushed = std::exchange(character.crushed, false);
    crouch_or_stand(turn, input.crouch, character);
    if (was_grounded)
        character.carried = Vec2(0);

    const Solid* platform = platform_under(world, character.footing);
    Vec3 momentum{0};
    if (platform) {
        momentum = kept_velocity(params.jump.platform_momentum, platform->velocity_at(character.position, time));
        character.motion.yaw.value += platform->motion.spin * dt;
        character.motion.wanted_yaw += platform->motion.spin * dt;
    }
    const bool can_jump = params.jump.ground_ray > 0 ? ray_finds_ground(turn, character, time, report) : was_grounded;
    const Intent intent = plan_motion(params, input, {was_grounded, can_jump, character.crouched, look_yaw, momentum.y},
                                      dt, character.motion, report);
    if (platform && intent.jumped)
        character.carried = flat(momentum);
    else if (platform)
        ride(turn, *platform, character);

    const bool rigid = dynamics && params.body.kind == BodyKind::rigid;
    const Moved moved =
        rigid ? move_rigid(turn, intent, *dynamics, character) : move_kinematic(turn, intent, character);
    character.position = moved.feet;
    character.footing = moved.footing;
    character.wanted = intent.wanted;
    character.events = {.jumped = intent.jumped,
                        .landed = moved.footing.grounded && (!was_grounded || intent.jumped),
                        .dashed = intent.dashed,
                        .hit_ceiling = moved.hit_ceiling,
                        .crushed = character.crushed && !was_crushed};
    character.floor_height = moved.footing.grounded ? moved.feet.y : std::min(character.floor_height, moved.feet.y);
    if (character.events.landed)
        character.landing_speed = std::max(-intent.velocity.y, 0.0);
    if (moved.footing.grounded) {
        character.carried = Vec2(0);
    } else if (platform && !intent.jumped) {
        character.carried = flat(momentum);
        character.motion.jump.vertical_speed += momentum.y;
        character.velocity.y += momentum.y;
    }
    update_mode(params, input, character.velocity, dt, character);

    const Solid* next_platform = platform_under(world, character.footing);
    const Vec3 carrying = next_platform ? next_platform->velocity_at(moved.feet, scene.time) : lift(character.carried);
    character.carried = flat(carrying);
    character.velocity += carrying;
    const Vec3 acceleration = (character.velocity - last_velocity) * (1 / dt);
    character.jerk = (acceleration - character.acceleration) * (1 / dt);
    character.acceleration = acceleration;
    character.yaw_rate = (character.motion.yaw.value - last_yaw) / dt;
    if (report)
        report_body(turn, character, first_mark, *report);
}

} // namespace feelbench
