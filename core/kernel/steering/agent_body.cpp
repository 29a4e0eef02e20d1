#include "core/kernel/steering/agent_body.h"

namespace feelbench {
namespace {

constexpr double agent_skin = 0.001;

/// Up to 45 degrees.
bool agent_can_climb(const Vec3& normal) {
    return normal.y >= 0.7;
}

bool is_round(const CollisionShape& shape) {
    return std::holds_alternative<CylinderShape>(shape) || std::holds_alternative<CapsuleShape>(shape);
}

/// Dead centre on a post is a balance that only perfect numbers keep, so the agent is tipped off it, to its right.
Vec3 tip_off_post(const CollisionWorld& world, const Hit& hit, const Vec3& move) {
    const Vec2 right = right_of(unit_or(flat(move)));
    if (std::abs(glm::dot(right, flat(hit.normal))) >= 1e-4)
        return Vec3(0);
    return is_round(world.collider(hit.solid)->parts.front().shape) ? to_3d(right * agent_skin) : Vec3(0);
}

/// Sweeps the sphere by `move`, sliding along what it meets.
void slide_agent(const CollisionWorld& world, double radius, Vec3 move, double time, Agent& agent) {
    const Vec3 wanted = move;
    for (int contact = 0; contact < 3 && move != Vec3(0); ++contact) {
        const Vec3 center = sphere_center(agent.position, radius);
        const std::optional<Hit> hit = world.cast(center, center + move, radius, time);
        if (!hit) {
            agent.position += move;
            return;
        }
        agent.position += move * hit->fraction + hit->normal * agent_skin;
        move *= 1 - hit->fraction;
        if (agent.grounded && agent_can_climb(hit->normal)) {
            move.y -= std::min(0.0, glm::dot(move, hit->normal)) / hit->normal.y;
            continue;
        }
        // On the ground a steep slope is an upright wall, or sliding would carry the agent up it.
        const Vec3 normal = agent.grounded ? unit_or(to_3d(flat(hit->normal)), hit->normal) : hit->normal;
        move = without_inward(move, normal) + tip_off_post(world, *hit, move);
        agent.velocity = without_inward(agent.velocity, normal);
        if (glm::dot(move, wanted) < -1e-6 * glm::length(wanted))
            return;
    }
}

/// Moves an agent that a solid pushes or carries, sliding along the fixed ones so that it never passes through them.
void shove_agent(const CollisionWorld& world, double radius, Vec3 move, Agent& agent) {
    for (int contact = 0; contact < 2 && move != Vec3(0); ++contact) {
        const Vec3 center = sphere_center(agent.position, radius);
        const std::optional<Hit> hit = world.cast_fixed(center, center + move, radius);
        agent.position += move * (hit ? hit->fraction : 1);
        move = hit ? without_inward(move * (1 - hit->fraction), hit->normal) : Vec3(0);
    }
}

/// Puts the feet on the ground if it is within `reach` below them, and rides it if it moves.
void keep_on_ground(const CollisionWorld& world, double radius, double reach, double time, double dt, Agent& agent) {
    const auto ground = world.cast(sphere_center(agent.position, radius), agent.position - up * reach, 0, time);
    agent.grounded = ground.has_value();
    if (!ground)
        return;
    agent.velocity.y = 0;
    const Collider* platform = world.moving_collider(ground->solid);
    if (!platform) {
        agent.position.y = ground->point.y;
    } else {
        shove_agent(world, radius, up * (ground->point.y - agent.position.y), agent);
        const Vec3 carried =
            platform->placement(time + dt).to_world(platform->placement(time).to_local(agent.position));
        shove_agent(world, radius, carried - agent.position + platform->surface_velocity * dt, agent);
    }
}

/// A moving solid, or a drop to the ground beside a ledge, can leave the sphere overlapping.
void push_agent_out(const CollisionWorld& world, double radius, double time, Agent& agent) {
    const Vec3 center = sphere_center(agent.position, radius);
    const std::optional<Hit> hit = world.cast(center, center, radius, time);
    if (!hit)
        return;
    const double depth = radius + agent_skin - glm::dot(center - hit->point, hit->normal);
    // Straight up off a kerb, or each tick would undo the climb.
    const Vec3 push =
        agent.grounded && agent_can_climb(hit->normal) ? up * (depth / hit->normal.y) : hit->normal * depth;
    if (world.moving_collider(hit->solid))
        shove_agent(world, radius, push, agent);
    else
        agent.position += push;
}

std::optional<Vec3> free_ground_near(const CollisionWorld& world, const Vec3& place, double radius, double time) {
    const Vec3 bottom = to_3d(flat(place), std::min(world.bounds().low.y, place.y) - 1);
    // From waist height first, to stay under a roof and off posts; then from far above, for a hill.
    std::optional<Hit> ground = world.cast(place + up, bottom, 0, time);
    if (!ground)
        ground = world.cast(place + up * 100.0, bottom, 0, time);
    if (!ground || !agent_can_climb(ground->normal))
        return std::nullopt;
    const Vec3 feet = to_3d(flat(place), ground->point.y);
    const Vec3 center = sphere_center(feet, radius);
    return world.cast(center, center, radius, time) ? std::nullopt : std::optional(feet);
}

} // namespace

Bounds room_needed(const Vec3& feet, double radius, const Vec2& move) {
    const double reach = radius + std::abs(move.x) + std::abs(move.y) + agent_skin;
    return {feet - Vec3(reach, agent_skin, reach), feet + Vec3(reach, 2.5 * radius + agent_skin, reach)};
}

std::optional<BoxPiece> find_open_floor(const CollisionWorld& world, const Bounds& room, double time) {
    int pieces = 0;
    std::optional<BoxPiece> floor;
    world.find({room}, time, [&](const Piece& piece) {
        const auto* box = std::get_if<BoxPiece>(&piece.shape);
        if (++pieces == 1 && box && !piece.moves && box->placement.axes[1] == up)
            floor = *box;
    });
    return pieces == 1 ? floor : std::nullopt;
}

bool cross_open_floor(const BoxPiece& floor, double radius, const Vec2& move, Agent& agent) {
    const double reach = radius + std::abs(move.x) + std::abs(move.y) + agent_skin;
    const Vec3 local = floor.placement.to_local(agent.position);
    if (!agent.grounded || std::abs(local.y - floor.half.y) > 1e-9 || std::abs(local.x) + reach > floor.half.x ||
        std::abs(local.z) + reach > floor.half.z)
        return false;
    agent.position += to_3d(move);
    agent.velocity.y = 0;
    return true;
}

void move_light_agent(const CollisionWorld& world, const JumpParams& falling, double radius, bool held, double time,
                      double dt, Agent& agent) {
    const Vec2 kept = flat(agent.velocity);
    Vec3 move = held ? Vec3(0) : to_3d(kept * dt);
    if (!agent.grounded) {
        const double before = agent.velocity.y;
        agent.velocity.y = std::max(before - falling.gravity * dt, -falling.max_fall_speed);
        move.y = (before + agent.velocity.y) / 2 * dt;
    }
    const double reach = agent.grounded ? radius + glm::length(move) : 0;
    slide_agent(world, radius, move, time, agent);
    keep_on_ground(world, radius, reach + agent_skin, time, dt, agent);
    push_agent_out(world, radius, time + dt, agent);
    if (held)
        agent.velocity = to_3d(kept, agent.velocity.y);
}

std::optional<Vec3> find_standing_place(const CollisionWorld& world, const Vec3& anchor, const Vec2& wanted,
                                        double radius, double time, Sight sight) {
    const auto in_sight = [&](const Vec3& feet) {
        return sight == Sight::any || !world.cast(sphere_center(anchor, radius), sphere_center(feet, radius), 0, time);
    };
    for (int attempt = 0; attempt < 32; ++attempt) {
        // Each try is a little nearer to the anchor, and a little to one side.
        const Vec2 place = wanted + (flat(anchor) - wanted) * square(attempt / 32.0) +
                           heading(137.5 * attempt) * (radius * std::sqrt(attempt));
        if (const auto feet = free_ground_near(world, to_3d(place, anchor.y), radius, time); feet && in_sight(*feet))
            return feet;
    }
    return std::nullopt;
}

std::vector<steering::Disc> find_obstacles(const CollisionWorld& world, double floor_height) {
    std::vector<steering::Disc> obstacles;
    world.visit_fixed([&](const Collider& collider, const CollisionShape& shape, const Bounds& bounds) {
        // Floors, kerbs and long walls are no use to hide behind.
        const Vec3 size = bounds.high - bounds.low;
        if (bounds.high.y <= floor_height + 0.8 || size.y <= 0.8 || std::max(size.x, size.z) >= 12)
            return;
        double radius = glm::length(flat(size)) / 2;
        if (const auto* cylinder = std::get_if<CylinderShape>(&shape))
            radius = cylinder->radius;
        else if (std::holds_alternative<CapsuleShape>(shape))
            radius = std::max(size.x, size.z) / 2;
        else if (const auto* box = std::get_if<BoxShape>(&shape); box && collider.parts.size() == 1)
            radius = glm::length(flat(box->half));
        obstacles.push_back({flat(bounds.low + bounds.high) / 2.0, radius, bounds.low.y, bounds.high.y});
    });
    return obstacles;
}

std::optional<steering::Touch> LevelSenses::feel(const steering::Body& body, const Vec2& feeler) const {
    const Vec3 from = sphere_center(to_3d(body.position, body.height), body.radius);
    const std::optional<Hit> hit = world_.cast(from, from + to_3d(feeler), 0, time_);
    if (!hit || agent_can_climb(hit->normal))
        return std::nullopt;
    return steering::Touch{hit->fraction, unit_or(flat(hit->normal))};
}

} // namespace feelbench
