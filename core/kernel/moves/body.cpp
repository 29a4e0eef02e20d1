#include "core/kernel/moves/body.h"

#include "core/kernel/collision/planes.h"
#include "core/kernel/collision/recovery.h"

#include <utility>

namespace feelbench {
namespace {

void gather_for_move(const Scene& scene, Nearby& nearby, const MoverRules& rules, const Vec3& displacement,
                     const Character& character) {
    const GroundInfo& ground = character.ground;
    const Bounds reach = rules.reach(character.position, displacement);
    // A body that was stopped in the last tick is likely to slide, or to look for a step.
    if (character.contacts.size() > (ground.grounded ? 1 : 0))
        return nearby.gather(scene, reach);
    const double rise = ground.grounded ? glm::dot(flat(displacement), gradient_of(ground.normal)) : 0;
    nearby.gather(scene, reach, rules.at(character.position), displacement + up * rise);
}

/// Gathers what is near, and first gets the body out of anything that has moved or grown into it.
void depenetrate(const Scene& scene, Nearby& nearby, const MoverRules& rules, const Vec3& displacement,
                 Character& character) {
    const bool was_crushed = std::exchange(character.crushed, false);
    gather_for_move(scene, nearby, rules, displacement, character);
    if (!nearby.deepest(rules.at(character.position)))
        return;
    const auto free_place = pushed_free(scene, rules, character.position, nearby);
    const Vec3 freed = free_place.value_or(character.position);
    character.crushed = !free_place;
    character.events.crushed = character.crushed && !was_crushed;
    character.ground.point += freed - character.position;
    character.position = freed;
    nearby.gather(scene, rules.reach(freed, displacement));
}

/// Brakes the knock-back, and returns its mean over the tick.
Vec2 brake_knockback(const MoveContext& context) {
    Character& character = context.character;
    const Vec2 before = character.knockback;
    if (before == Vec2(0))
        return before;
    const BodyParams& body = context.params.body;
    const double braking = character.ground.grounded ? body.knockback_braking : body.knockback_air_braking;
    const double speed = glm::length(before);
    const bool stops = braking * context.dt >= speed;
    character.knockback = stops ? Vec2(0) : before * (1 - braking * context.dt / speed);
    return (before + character.knockback) / 2.0 * (stops ? speed / (braking * context.dt) : 1);
}

MoveResult move_kinematic(MoveContext& context, const MoverRules& rules, const Motion& motion, const Vec2& layers) {
    Character& character = context.character;
    Nearby& nearby = context.probe.nearby;
    Contacts* const contacts = &character.contacts;
    const Vec2 across = flat(motion.displacement) + layers * context.dt;
    const Vec3 displacement = to_3d(across, motion.on_ground ? 0 : motion.displacement.y);
    depenetrate(context.probe.scene, nearby, rules, displacement, character);
    contacts->clear();
    MoveResult moved = motion.on_ground ? walk(nearby, rules, character.position, character.ground, across, contacts)
                                        : move_in_air(nearby, rules, character.position, displacement, contacts);
    if (motion.stops_at_ledges && !moved.ground.grounded)
        moved = walk_along_ledge(nearby, rules, character.position, character.ground, across, contacts);

    Vec2 velocity = flat(motion.velocity);
    if (moved.push != Vec2(0)) {
        const Vec2 wall = unit_or(moved.push);
        character.motion.block(wall);
        for (Vec2* blocked : {&velocity, &character.carried, &character.knockback})
            *blocked = without_inward(*blocked, wall);
    }
    double& vertical_speed = character.motion.velocity.y;
    if (motion.on_ground || moved.ground.grounded)
        vertical_speed = 0;
    else if (moved.hit_ceiling)
        vertical_speed = std::min(vertical_speed, 0.0);
    Vec3& reached = context.velocity_reached;
    reached = moved.ground.steep
                  ? (moved.feet - character.position) / context.dt - to_3d(character.carried + character.knockback)
                  : to_3d(velocity, vertical_speed);
    if (motion.held >= 0 && !moved.ground.grounded)
        reached = (moved.feet - character.position) / context.dt - to_3d(layers);
    if (moved.ground.grounded)
        reached.y = glm::dot(velocity, flat(moved.ground.normal)) / -moved.ground.normal.y + 0.0;
    return moved;
}

MoveResult move_rigid(MoveContext& context, const MoverRules& rules, const Motion& motion, const Vec2& layers,
                      HostPhysics& physics) {
    Character& character = context.character;
    const BodyParams& body = context.params.body;
    const auto& [scene, nearby] = context.probe;
    const Vec3 asked = motion.displacement / context.dt + to_3d(layers);
    depenetrate({scene.world, scene.time}, nearby, rules, Vec3(0), character);
    character.contacts.clear();
    const bool grips = character.wanted == Vec2(0) && character.knockback == Vec2(0);
    RigidCapsule capsule{rules.at(character.position), asked, body.mass, grips ? body.friction : 0};
    physics.solve(capsule);
    const MoveResult moved =
        coast(scene, nearby, rules, character.position, context.dt, capsule.velocity, &character.contacts);

    Vec2 change = flat(capsule.velocity - asked);
    const Vec2 planned = flat(motion.velocity);
    MotionState& own = character.motion;
    if (glm::length(change) > 1e-12) {
        own.wall = unit_or(change);
        character.carried = without_inward(character.carried, own.wall);
        // The knock-back takes the change first, as far as it points against it.
        const double absorbed = std::clamp(-glm::dot(character.knockback, own.wall), 0.0, glm::length(change));
        character.knockback += own.wall * absorbed;
        change -= own.wall * absorbed;
        // A dash multiplies the body's own velocity, so that takes only its share of the change.
        const double speed = glm::length(planned);
        own.velocity += to_3d(change * (speed > 1e-9 ? glm::length(flat(own.velocity)) / speed : 1));
    }
    if (std::abs(capsule.velocity.y - asked.y) > 1e-12)
        own.velocity.y = capsule.velocity.y;
    context.velocity_reached = to_3d(planned + change, own.velocity.y);
    return moved;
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
            .min_up = std::max(portable::cos(radians(body.max_slope)) - 1e-9, 0.05),
            .rolls_over_edges = body.rolls_over_edges || !steps};
}

void ride(MoveContext& context, int solid) {
    Character& character = context.character;
    const auto& [scene, nearby] = context.probe;
    const Collider* platform = scene.world.moving_collider(solid);
    if (!platform)
        return;
    const Placement before = platform->placement(scene.time - context.dt);
    const Placement after = platform->placement(scene.time);
    const Vec3 conveyed = platform->surface_velocity * context.dt;
    const Vec3 carry = after.to_world(before.to_local(character.position)) - character.position + conveyed;
    MoverRules rules = rules_for(context.params.body, character.crouched);
    nearby.gather(scene, rules.reach(character.position, carry));
    nearby.forget(solid);
    rules.snap_distance = 0;
    character.position = move_in_air(nearby, rules, character.position, carry).feet;
    character.ground.point = after.to_world(before.to_local(character.ground.point)) + conveyed;
    // A platform that has tipped too far is no longer ground, which the walk from here finds out.
    const Vec3 normal = after.axes * (character.ground.normal * before.axes);
    character.ground.normal = character.ground.grounded && !rules.is_walkable(normal) ? up : normal;
}

void move_body(MoveContext& context, const Motion& motion, HostPhysics* physics) {
    Character& character = context.character;
    const MoverRules rules = rules_for(context.params.body, character.crouched);
    const Vec2 layers = character.carried + brake_knockback(context);
    const MoveResult moved = physics && context.params.body.kind == BodyKind::rigid
                                 ? move_rigid(context, rules, motion, layers, *physics)
                                 : move_kinematic(context, rules, motion, layers);
    character.events.landed = moved.ground.grounded && !character.ground.grounded;
    character.events.hit_ceiling = moved.hit_ceiling;
    if (character.events.landed)
        character.landing_speed = std::max(-motion.velocity.y, 0.0);
    character.position = moved.feet;
    character.ground = moved.ground;
    character.floor_height = moved.ground.grounded ? moved.feet.y : std::min(character.floor_height, moved.feet.y);
    if (moved.ground.grounded)
        character.contacts.add({moved.ground.point, moved.ground.normal, moved.ground.solid});
}

} // namespace feelbench
