#include "core/kernel/steering/steer.h"

#include "core/kernel/steering/behaviours.h"
#include "core/kernel/steering/crowding.h"
#include "core/kernel/steering/movers.h"

namespace feelbench::steering {
namespace {

/// Those of a batch that steer in this tick.
using Contexts = std::span<SteeringContext* const>;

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
        if (needs_neighbours(b) && b.weight > 0)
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

/// With no target, it still runs, and takes the agent's own place for it.
Vec2 run_written_rule(const SteeringContext& context, const Behaviour& b, Neighbours neighbours) {
    const Body target =
        find_target(context, b.target, b.target_group).value_or(standing_at(context, context.self.position));
    anchor_goal(context, b, target, kind_of_target(context, b));
    const auto index = static_cast<int>(&b - context.snapshot.params->behaviours.data());
    RuleMemory* memory = b.has_memory() ? &context.memories[index][context.rank] : nullptr;
    return written_rule(context.self, b, target, {neighbours, memory, context.scene.time, context.agent.member, index});
}

/// Whether it only ever keeps the agent away from something.
bool only_repels(BehaviourKind kind) {
    using enum BehaviourKind;
    return kind == flee || kind == evade || kind == avoid_obstacles || kind == avoid_walls || kind == contain ||
           kind == separation || kind == avoid_agents;
}

inline void add_wish(SteeringContext& context, const Behaviour& b, const Vec2& wish) {
    Vec2 share = wish * b.weight;
    if (context.snapshot.params->combine == Combine::priority) {
        share = clamp_length(share, context.budget);
        context.budget = std::max(0.0, context.budget - glm::length(share));
    }
    if (context.self.report)
        context.self.mark_vector(name_of(b.kind), context.self.position, share);
    context.steering += share;
    context.idle = context.idle && only_repels(b.kind) && wish == Vec2(0);
}

/// Adds what `wish_of` returns, for each agent in whom the behaviour acts now. An agent has one path, which goes to the
/// first behaviour that has a goal.
template <class Wish>
void add_wishes(Contexts contexts, const Behaviour& b, Wish wish_of) {
    const bool leads = has_goal(b.kind);
    const double pace = leads || b.kind == BehaviourKind::wander ? b.pace : 1;
    for (SteeringContext* context : contexts) {
        if (b.when == (context->alert ? ActiveWhen::calm : ActiveWhen::alert))
            continue;
        Vehicle& self = context->self;
        self.guide = leads && context->navigator && !context->navigator->was_asked() ? context->navigator : nullptr;
        self.max_speed = context->snapshot.params->max_speed * pace;
        if (const std::optional<Vec2> wish = wish_of(*context))
            add_wish(*context, b, *wish);
    }
}

void run_behaviour(const Scene& scene, int group, const Behaviour& b, Contexts contexts) {
    using Context = const SteeringContext&;
    const GroupSnapshot& snapshot = scene.snapshots[group];
    const auto each = [&](auto wish_of) { add_wishes(contexts, b, wish_of); };
    const auto seen = [&](Context c) { return b.among == Among::everyone ? c.everyone : c.own_group; };
    switch (b.kind) {
    case BehaviourKind::wander:
        return each([&, group, seed = scene.seed](Context c) {
            return wander(c.self, b, agent_key(seed, group, c.agent.member), scene.time);
        });
    case BehaviourKind::follow_path:
        return each([&, &route = snapshot.route](Context c) -> std::optional<Vec2> {
            if (c.path_progress < 0)
                return std::nullopt;
            return follow_path(c.self, b, route.point_at(c.path_progress),
                               route.length() - (route.loops ? 0 : c.path_progress));
        });
    case BehaviourKind::avoid_obstacles:
        return each([&](Context c) { return avoid_obstacles(c.self, b, scene.level->obstacles()); });
    case BehaviourKind::avoid_walls:
        return each([&](Context c) { return avoid_walls(c.self, b, *scene.level); });
    case BehaviourKind::contain: {
        const Disc pen{snapshot.home.position, std::max(b.range, scatter_radius(*snapshot.params))};
        return each([&](Context c) { return contain(c.self, b, pen); });
    }
    case BehaviourKind::separation:
        return each([&](Context c) { return separation(c.self, b, seen(c)); });
    case BehaviourKind::alignment:
        return each([&](Context c) { return alignment(c.self, b, seen(c)); });
    case BehaviourKind::cohesion:
        return each([&](Context c) { return cohesion(c.self, b, seen(c)); });
    case BehaviourKind::avoid_agents:
        return each([&](Context c) { return avoid_agents(c.self, b, seen(c)); });
    case BehaviourKind::formula:
        return each([&](Context c) { return run_written_rule(c, b, seen(c)); });
    default:
        return each([&](Context c) { return run_targeted(c, b); });
    }
}

void combine_behaviours(const Scene& scene, int group, Contexts contexts) {
    if (contexts.empty())
        return;
    const AgentGroup& params = *scene.snapshots[group].params;
    for (const Behaviour& b : params.behaviours)
        if (b.weight > 0)
            run_behaviour(scene, group, b, contexts);
    for (SteeringContext* context : contexts) {
        context->self.guide = nullptr;
        context->self.max_speed = params.max_speed;
        // With nowhere to go and nothing to avoid, an agent stops instead of coasting off the level.
        if (context->idle)
            context->steering = -context->self.velocity;
    }
}

/// Steers an agent that remembers, and then holds it to what walls and neighbours allow. Returns its velocity.
Vec2 steer_on_journey(SteeringContext& context, Journey& journey, SteeringScratch& scratch) {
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

    gather_neighbours(context, crowding && journey.arrival.settled ? &*crowding : nullptr, scratch.neighbours[0]);
    journey.arrival.remaining = -1;
    context.navigator = &navigator;
    combine_behaviours(context.scene, context.agent.group, std::array{&context});
    context.navigator = nullptr;
    Vec2& steering = context.steering;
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

void mark_triangle(const SteeringContext& context, const Decision& decision) {
    const Vehicle& self = context.self;
    const Vec2& steering = context.steering;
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

void describe_self(SteeringContext& context, const SteeringTask& task) {
    const GroupSnapshot& snapshot = context.snapshot;
    const AgentGroup& params = *snapshot.params;
    const Agent& agent = context.agent;
    Vehicle& self = context.self;
    self.position = flat(agent.position);
    self.velocity = task.velocity;
    self.height = agent.position.y;
    self.yaw = agent.yaw;
    self.radius = params.radius;
    self.id = snapshot.bodies.front().id + task.rank;
    self.forward = glm::dot(task.velocity, task.velocity) > 1e-12 ? unit_or(task.velocity) : heading(agent.yaw);
    self.max_speed = params.max_speed;
    self.max_acceleration = braking_power(params, context.scene.dt);
    self.gain = snapshot.gain;
    self.dt = context.scene.dt;
    self.report = task.report;
    context.budget = params.max_speed;
    advance_on_path(context, agent.path_progress);
}

/// Fills in all of the decision but a new velocity.
void begin_decision(const SteeringContext& context, bool in_a_chain, SteeringTask& task) {
    const GroupSnapshot& snapshot = context.snapshot;
    Decision& decision = task.decision;
    decision.velocity = task.velocity;
    decision.target = context.target;
    decision.path_progress = context.path_progress;
    if (task.rank > 0 && in_a_chain)
        decision.target = snapshot.bodies[task.rank - 1];
    decision.target_distance = decision.target ? glm::distance(decision.target->position, context.self.position) : 0;
    decision.skipped = decision.target && decision.target_distance < snapshot.params->skip_within;
}

} // namespace

void steer(const Scene& scene, std::span<SteeringTask> tasks, std::vector<RuleMemory>* memories,
           SteeringScratch& scratch) {
    if (tasks.empty())
        return;
    const GroupSnapshot& group = scene.snapshots[tasks.front().agent->group];
    const AgentGroup& params = *group.params;
    const bool in_a_chain = params.has(BehaviourKind::follow_chain);
    const bool share_a_target = params.target != Target::path && params.target != Target::group;
    std::vector<SteeringContext>& contexts = scratch.contexts;
    contexts.clear();
    contexts.reserve(batch_size);
    std::array<SteeringContext*, batch_size> together{};
    std::size_t count = 0;
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        SteeringTask& task = tasks[index];
        SteeringContext& context = contexts.emplace_back(scene, *task.agent, task.rank);
        context.memories = memories;
        describe_self(context, task);
        if (index > 0 && share_a_target)
            context.target = contexts.front().target;
        else
            context.target = find_target(context, params.target, params.target_group);
        begin_decision(context, in_a_chain, task);
        if (task.decision.skipped)
            continue;
        if (task.journey)
            task.decision.velocity = steer_on_journey(context, *task.journey, scratch);
        else
            together[count++] = &context;
    }
    for (std::size_t index = 0; index < count; ++index)
        gather_neighbours(*together[index], nullptr, scratch.neighbours[index]);
    combine_behaviours(scene, tasks.front().agent->group, Contexts(together).first(count));
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        SteeringTask& task = tasks[index];
        if (!task.decision.skipped && !task.journey)
            task.decision.velocity =
                steered_velocity(params, task.velocity, contexts[index].steering, group.gain, scene.dt);
        if (task.report)
            mark_triangle(contexts[index], task.decision);
    }
}

} // namespace feelbench::steering
