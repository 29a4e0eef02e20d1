#include "core/kernel/steering/steer.h"

#include "core/kernel/steering/behaviours.h"
#include "core/kernel/steering/movers.h"

namespace feelbench::steering {
namespace {

/// What one agent knows while it steers.
struct SteeringContext {
    const Scene& scene;
    const GroupSnapshot& snapshot;
    const Agent& agent;
    int rank = 0;
    Vehicle self;
    double path_progress = -1;
    std::optional<Body> target; ///< the group's
    Neighbours own_group;
    Neighbours everyone;
};

Body standing_at(const SteeringContext& context, const Vec2& position) {
    return {position, Vec2(0), context.snapshot.home.height, context.snapshot.home.yaw};
}

std::optional<Body> nearest_of_group(const SteeringContext& context, const std::string& name) {
    for (const GroupSnapshot& snapshot : context.scene.snapshots)
        if (snapshot.params->name == name)
            if (const Body* nearest = snapshot.grid.nearest(context.self))
                return *nearest;
    return std::nullopt;
}

std::optional<Body> find_target(const SteeringContext& context, Target target, const std::string& group_name) {
    switch (target) {
    case Target::point:
        return standing_at(context, context.scene.point);
    case Target::cursor:
        return standing_at(context, context.scene.cursor);
    case Target::player:
        return context.scene.has_player ? std::optional(context.scene.player) : std::nullopt;
    case Target::path:
        if (context.path_progress < 0)
            return std::nullopt;
        return standing_at(context, context.snapshot.route.point_at(context.path_progress));
    case Target::group:
        return nearest_of_group(context, group_name);
    case Target::home:
        return context.snapshot.home;
    case Target::same:
        return context.target;
    }
    return std::nullopt;
}

void advance_on_path(SteeringContext& context, double progress) {
    if (context.snapshot.route.corners.empty())
        return;
    double look_ahead = 1;
    for (const Behaviour& b : context.snapshot.params->behaviours)
        if (b.kind == BehaviourKind::follow_path)
            look_ahead = b.look_ahead;
    // Never less than two ticks, or the agent would step past its carrot.
    const double lead = context.self.radius + context.self.max_speed * std::max(look_ahead, 2 * context.self.dt);
    context.path_progress = context.snapshot.route.advance(progress, context.self.position, lead);
}

void gather_neighbours(SteeringContext& context, std::vector<Neighbour>& found) {
    const Vehicle& self = context.self;
    double range = 0;
    double strangers_range = 0;
    for (const Behaviour& b : context.snapshot.params->behaviours) {
        if (!needs_neighbours(b.kind) || b.weight <= 0)
            continue;
        self.mark_circle("agent.range", self.position, b.range);
        range = std::max(range, b.range);
        if (b.among == Among::everyone)
            strangers_range = std::max(strangers_range, b.range);
    }
    if (range == 0)
        return;
    found.clear();
    context.snapshot.grid.gather(self, range, found);
    const std::size_t own = found.size();
    if (strangers_range > 0) {
        for (const GroupSnapshot& snapshot : context.scene.snapshots)
            if (&snapshot != &context.snapshot)
                snapshot.grid.gather(self, strangers_range, found);
        const Body& player = context.scene.player;
        const double distance = glm::distance(player.position, self.position);
        if (context.scene.has_player && distance < strangers_range &&
            on_one_floor(context.scene.player_floor, self.height))
            found.push_back({player.position - self.position, player.velocity, distance, player.radius, player.id});
    }
    context.everyone = found;
    context.own_group = context.everyone.first(own);
    self.mark_number("agent.neighbours", static_cast<double>(found.size()));
    if (self.report)
        for (const Neighbour& other : found)
            self.mark_line("agent.neighbour", self.position + other.offset);
}

/// A point that was clicked or drawn has no height of its own, so it is on every floor.
bool is_on_another_floor(const SteeringContext& context, const Behaviour& b, const Body& target) {
    const Target kind = b.target == Target::same ? context.snapshot.params->target : b.target;
    if (kind != Target::player && kind != Target::group)
        return false;
    return !on_one_floor(kind == Target::player ? context.scene.player_floor : target.height, context.self.height);
}

/// Nothing, if the behaviour has no target to act on.
std::optional<Vec2> run_targeted(const SteeringContext& context, const Behaviour& b) {
    const Vehicle& self = context.self;
    if (b.kind == BehaviourKind::follow_chain && context.rank > 0)
        return follow_chain(self, b, context.snapshot.bodies[context.rank - 1]);
    std::optional<Body> target = find_target(context, b.target, b.target_group);
    if (!target)
        return std::nullopt;
    switch (b.kind) {
    case BehaviourKind::seek:
        return seek(self, target->position);
    case BehaviourKind::flee:
        return is_on_another_floor(context, b, *target) ? Vec2(0) : flee(self, b, target->position);
    case BehaviourKind::arrive:
        return arrive(self, b, target->position);
    case BehaviourKind::pursue:
        return pursue(self, b, *target);
    case BehaviourKind::evade:
        return is_on_another_floor(context, b, *target) ? Vec2(0) : evade(self, b, *target);
    case BehaviourKind::follow_chain:
        return follow_chain(self, b, *target);
    case BehaviourKind::formation:
        if (b.by_camera)
            target->yaw = context.scene.camera_yaw;
        return formation(self, b, *target, context.rank, static_cast<int>(context.snapshot.bodies.size()));
    case BehaviourKind::interpose:
        return interpose(self, b, *target, context.target.value_or(*target));
    case BehaviourKind::hide:
        return hide(self, b, *target, context.scene.level->obstacles());
    default:
        return std::nullopt;
    }
}

std::optional<Vec2> run_behaviour(const SteeringContext& context, const Behaviour& b) {
    const Vehicle& self = context.self;
    const Route& route = context.snapshot.route;
    const Neighbours neighbours = b.among == Among::everyone ? context.everyone : context.own_group;
    switch (b.kind) {
    case BehaviourKind::wander:
        return wander(self, b, agent_key(context.scene.seed, context.agent.group, context.agent.member),
                      context.scene.time);
    case BehaviourKind::follow_path:
        if (context.path_progress < 0)
            return std::nullopt;
        return follow_path(self, b, route.point_at(context.path_progress),
                           route.length() - (route.loops ? 0 : context.path_progress));
    case BehaviourKind::avoid_obstacles:
        return avoid_obstacles(self, b, context.scene.level->obstacles());
    case BehaviourKind::avoid_walls:
        return avoid_walls(self, b, *context.scene.level);
    case BehaviourKind::contain:
        return contain(self, b,
                       {context.snapshot.home.position, std::max(b.range, scatter_radius(*context.snapshot.params))});
    case BehaviourKind::separation:
        return separation(self, b, neighbours);
    case BehaviourKind::alignment:
        return alignment(self, b, neighbours);
    case BehaviourKind::cohesion:
        return cohesion(self, b, neighbours);
    case BehaviourKind::avoid_agents:
        return avoid_agents(self, b, neighbours);
    default:
        return run_targeted(context, b);
    }
}

/// Whether it only ever keeps the agent away from something.
bool only_repels(BehaviourKind kind) {
    using enum BehaviourKind;
    return kind == flee || kind == evade || kind == avoid_obstacles || kind == avoid_walls || kind == contain ||
           kind == separation || kind == avoid_agents;
}

Vec2 combine_behaviours(const SteeringContext& context) {
    const AgentGroup& params = *context.snapshot.params;
    Vec2 steering(0);
    double budget = params.max_speed;
    bool idle = true;
    for (const Behaviour& b : params.behaviours) {
        const std::optional<Vec2> wish = b.weight > 0 ? run_behaviour(context, b) : std::nullopt;
        if (!wish)
            continue;
        Vec2 share = *wish * b.weight;
        if (params.combine == Combine::priority) {
            share = clamp_length(share, budget);
            budget = std::max(0.0, budget - glm::length(share));
        }
        if (context.self.report)
            context.self.mark_vector(name_of(b.kind), context.self.position, share);
        steering += share;
        idle = idle && only_repels(b.kind) && *wish == Vec2(0);
    }
    // With nowhere to go and nothing to avoid, an agent stops instead of coasting off the level.
    return idle ? -context.self.velocity : steering;
}

void mark_triangle(const SteeringContext& context, const Decision& decision, const Vec2& steering) {
    const Vehicle& self = context.self;
    self.mark_vector("agent.velocity", self.position, self.velocity);
    self.mark_vector("agent.desired", self.position, self.velocity + steering);
    self.mark_vector("agent.steering", self.position + self.velocity, steering);
    self.mark_number("agent.speed", glm::length(self.velocity));
    self.mark_number("agent.desired_speed", glm::length(self.velocity + steering));
    self.mark_number("agent.distance", decision.target_distance);
    self.mark_number("agent.gain", self.gain);
    self.mark_number("agent.skipped", decision.skipped ? 1 : 0);
    if (context.snapshot.params->mover == AgentMover::mass)
        self.mark_number("agent.mass", context.snapshot.params->mass);
    if (decision.target)
        self.report->point("agent.target", to_3d(decision.target->position, decision.target->height));
}

} // namespace

Decision steer(const Scene& scene, const Agent& agent, int rank, const Vec2& velocity,
               std::vector<Neighbour>& neighbours, Report* report) {
    const GroupSnapshot& snapshot = scene.snapshots[agent.group];
    const AgentGroup& params = *snapshot.params;
    const Body body{
        flat(agent.position), velocity, agent.position.y, agent.yaw, params.radius, snapshot.bodies.front().id + rank};
    const Vec2 forward = glm::dot(velocity, velocity) > 1e-12 ? unit_or(velocity) : heading(agent.yaw);
    SteeringContext context{
        scene, snapshot, agent, rank,
        Vehicle{body, forward, params.max_speed, braking_power(params, scene.dt), snapshot.gain, scene.dt, report}};
    advance_on_path(context, agent.path_progress);
    context.target = find_target(context, params.target, params.target_group);

    Decision decision{.velocity = velocity, .target = context.target, .path_progress = context.path_progress};
    if (rank > 0 && params.has(BehaviourKind::follow_chain))
        decision.target = snapshot.bodies[rank - 1];
    if (decision.target) {
        decision.target_distance = glm::distance(decision.target->position, body.position);
        decision.skipped = decision.target_distance < params.skip_within;
    }
    Vec2 steering(0);
    if (!decision.skipped) {
        gather_neighbours(context, neighbours);
        steering = combine_behaviours(context);
        decision.velocity = steered_velocity(params, velocity, steering, snapshot.gain, scene.dt);
    }
    if (report)
        mark_triangle(context, decision, steering);
    return decision;
}

} // namespace feelbench::steering
