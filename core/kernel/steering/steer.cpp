#include "core/kernel/steering/steer.h"

#include "core/kernel/steering/behaviours.h"
#include "core/kernel/steering/crowding.h"
#include "core/kernel/steering/movers.h"

namespace feelbench::steering {
namespace {

/// What one agent knows while it steers.
struct SteeringContext {
    SteeringContext(const Scene& seen, const Agent& steered, int place)
        : scene(seen), snapshot(seen.snapshots[steered.group]), agent(steered), rank(place) {}

    const Scene& scene;
    const GroupSnapshot& snapshot;
    const Agent& agent;
    int rank = 0;
    Vehicle self;
    double path_progress = -1;
    std::optional<Body> target; ///< the group's
    Neighbours own_group;
    Neighbours everyone;
    bool alert = false;
    Navigator* navigator = nullptr;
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

/// One that has settled pays no heed to the others at its goal, or they would keep each other moving.
void gather_neighbours(SteeringContext& context, const Crowding* settled, std::vector<Neighbour>& found) {
    const Vehicle& self = context.self;
    const GroupSnapshot& group = context.snapshot;
    if (group.range == 0)
        return;
    const auto forget = [&](std::size_t first, auto is_unwanted) {
        found.erase(std::remove_if(found.begin() + static_cast<std::ptrdiff_t>(first), found.end(), is_unwanted),
                    found.end());
    };
    const auto is_fellow = [&](const Neighbour& other) { return settled && settled->shares_goal_with(other); };
    found.clear();
    group.grid.gather(self, group.range, found);
    if (settled)
        forget(0, is_fellow);
    const std::size_t own = found.size();
    if (group.strangers_range > 0) {
        if (context.scene.snapshots.size() > 1) {
            context.scene.everyone->gather(self, group.strangers_range, found);
            forget(own, [&](const Neighbour& other) {
                return (other.id >= group.bodies.front().id && other.id <= group.bodies.back().id) || is_fellow(other);
            });
        }
        context.scene.gather_player(self, group.strangers_range, found);
    }
    context.everyone = found;
    context.own_group = context.everyone.first(own);
    if (!self.report)
        return;
    for (const Behaviour& b : group.params->behaviours)
        if (needs_neighbours(b.kind) && b.weight > 0)
            self.mark_circle("agent.range", self.position, b.range);
    self.mark_number("agent.neighbours", static_cast<double>(found.size()));
    for (const Neighbour& other : found)
        self.mark_line("agent.neighbour", self.position + other.offset);
}

/// Returns the seconds for which it is now alert.
double keep_watch(const SteeringContext& context, double alert) {
    constexpr double eye_height = 1.2;
    const AgentGroup& params = *context.snapshot.params;
    const Vehicle& self = context.self;
    if (params.sight_range <= 0 || !context.scene.has_player)
        return 0;
    const Vec3 eye = self.at(self.position) + up * eye_height;
    const Vec3 player = to_3d(context.scene.player.position, context.scene.player.height + eye_height);
    const double half_view = alert > 0 ? 180 : params.sight_angle / 2;
    const bool sees = glm::distance(eye, player) < params.sight_range &&
                      std::abs(wrap_degrees(yaw_of(flat(player - eye)) - self.yaw)) <= half_view &&
                      context.scene.level->is_in_sight(eye, player);
    alert = sees ? std::max(params.give_up_time, self.dt) : std::max(alert - self.dt, 0.0);
    if (self.report) {
        self.mark_number("agent.alert", alert);
        self.mark_circle("agent.range", self.position, params.sight_range);
        if (sees)
            self.report->line("agent.sight", eye, player);
        else if (half_view < 180)
            for (const double side : {-half_view, half_view})
                self.mark_line("agent.sight", self.position + heading(self.yaw + side) * params.sight_range);
    }
    return alert;
}

Target kind_of_target(const SteeringContext& context, const Behaviour& b) {
    return b.target == Target::same ? context.snapshot.params->target : b.target;
}

/// Tells the navigator whose floor the goal is on, where the behaviour stays close to someone.
void anchor_goal(const SteeringContext& context, const Behaviour& b, const Body& target, Target kind) {
    if (!context.self.guide || b.kind == BehaviourKind::hide || b.kind == BehaviourKind::interpose)
        return;
    if (kind == Target::player || kind == Target::group)
        context.navigator->stay_with(
            to_3d(target.position, kind == Target::player ? context.scene.player_floor : target.height));
}

/// A point that was clicked or drawn has no height of its own, so it is on every floor.
bool is_on_another_floor(const SteeringContext& context, const Behaviour& b, const Body& target) {
    const Target kind = kind_of_target(context, b);
    if (kind != Target::player && kind != Target::group)
        return false;
    return !on_one_floor(kind == Target::player ? context.scene.player_floor : target.height, context.self.height);
}

/// Nothing, if the behaviour has no target to act on.
std::optional<Vec2> run_targeted(const SteeringContext& context, const Behaviour& b) {
    const Vehicle& self = context.self;
    if (b.kind == BehaviourKind::follow_chain && context.rank > 0) {
        const Body& ahead = context.snapshot.bodies[context.rank - 1];
        anchor_goal(context, b, ahead, Target::group);
        return follow_chain(self, b, ahead);
    }
    std::optional<Body> target = find_target(context, b.target, b.target_group);
    if (!target)
        return std::nullopt;
    anchor_goal(context, b, *target, kind_of_target(context, b));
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

/// Nothing, if it does not act now. An agent has one path, which goes to the first behaviour that has a goal.
std::optional<Vec2> run_if_active(SteeringContext& context, const Behaviour& b) {
    if (b.weight <= 0 || b.when == (context.alert ? ActiveWhen::calm : ActiveWhen::alert))
        return std::nullopt;
    Vehicle& self = context.self;
    const bool leads = context.navigator && !context.navigator->was_asked() && has_goal(b.kind);
    const bool paced = b.pace != 1 && (has_goal(b.kind) || b.kind == BehaviourKind::wander);
    if (!leads && !paced)
        return run_behaviour(context, b);
    const double top_speed = self.max_speed;
    self.guide = leads ? context.navigator : nullptr;
    self.max_speed *= b.pace;
    const std::optional<Vec2> wish = run_behaviour(context, b);
    self.guide = nullptr;
    self.max_speed = top_speed;
    return wish;
}

Vec2 combine_behaviours(SteeringContext& context) {
    const AgentGroup& params = *context.snapshot.params;
    Vec2 steering(0);
    double budget = params.max_speed;
    bool idle = true;
    for (const Behaviour& b : params.behaviours) {
        const std::optional<Vec2> wish = run_if_active(context, b);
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

/// Steers an agent that remembers, and then holds it to what walls and neighbours allow. Returns its velocity.
Vec2 steer_on_journey(SteeringContext& context, Journey& journey, SteeringScratch& scratch, Vec2& steering) {
    const GroupSnapshot& group = context.snapshot;
    const AgentGroup& params = *group.params;
    const Vehicle& self = context.self;
    journey.alert = keep_watch(context, journey.alert);
    context.alert = journey.alert > 0;
    Navigator navigator(group, context.agent, journey, scratch.paths);
    std::optional<Crowding> crowding;
    if (params.settles())
        crowding.emplace(context.scene, group, self, journey.arrival, scratch.nearest);
    else
        journey.arrival = {};

    gather_neighbours(context, crowding && journey.arrival.settled ? &*crowding : nullptr, scratch.neighbours);
    journey.arrival.remaining = -1;
    context.navigator = &navigator;
    steering = combine_behaviours(context);
    context.navigator = nullptr;
    if (crowding) {
        crowding->update_arrival();
        steering += crowding->elbow_room();
    }

    std::vector<HalfPlane>& planes = scratch.planes;
    planes.clear();
    const Vec2 wanted = clamp_length(self.velocity + steering, params.max_speed);
    if (crowding && params.avoid_collisions) {
        navigator.add_walls(self, wanted, planes);
        if (const Vec2 passing = crowding->pass(wanted, planes); passing != wanted)
            steering = passing - self.velocity;
        planes.clear();
        crowding->add_contacts(planes);
    }
    // The mover may take a while to reach what was chosen, so what it does reach is checked too.
    const Vec2 velocity = steered_velocity(params, self.velocity, steering, group.gain, self.dt);
    navigator.add_walls(self, velocity, planes);
    return nearest_allowed(planes, velocity, std::max(params.max_speed, glm::length(velocity)));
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

Decision steer(const Scene& scene, const Agent& agent, int rank, const Vec2& velocity, Journey* journey,
               SteeringScratch& scratch, Report* report) {
    const GroupSnapshot& snapshot = scene.snapshots[agent.group];
    const AgentGroup& params = *snapshot.params;
    SteeringContext context(scene, agent, rank);
    Vehicle& self = context.self;
    self.position = flat(agent.position);
    self.velocity = velocity;
    self.height = agent.position.y;
    self.yaw = agent.yaw;
    self.radius = params.radius;
    self.id = snapshot.bodies.front().id + rank;
    self.forward = glm::dot(velocity, velocity) > 1e-12 ? unit_or(velocity) : heading(agent.yaw);
    self.max_speed = params.max_speed;
    self.max_acceleration = braking_power(params, scene.dt);
    self.gain = snapshot.gain;
    self.dt = scene.dt;
    self.report = report;
    advance_on_path(context, agent.path_progress);
    context.target = find_target(context, params.target, params.target_group);

    Decision decision;
    decision.velocity = velocity;
    decision.target = context.target;
    decision.path_progress = context.path_progress;
    if (rank > 0 && params.has(BehaviourKind::follow_chain))
        decision.target = snapshot.bodies[rank - 1];
    if (decision.target) {
        decision.target_distance = glm::distance(decision.target->position, self.position);
        decision.skipped = decision.target_distance < params.skip_within;
    }
    Vec2 steering(0);
    if (!decision.skipped && journey) {
        decision.velocity = steer_on_journey(context, *journey, scratch, steering);
    } else if (!decision.skipped) {
        gather_neighbours(context, nullptr, scratch.neighbours);
        steering = combine_behaviours(context);
        decision.velocity = steered_velocity(params, velocity, steering, snapshot.gain, scene.dt);
    }
    if (report)
        mark_triangle(context, decision, steering);
    return decision;
}

} // namespace feelbench::steering
