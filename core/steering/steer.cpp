#include "core/steering/steer.h"

#include "core/steering/behaviours.h"
#include "core/steering/movers.h"

namespace feelbench::steering {
namespace {

/// What one agent knows while it steers.
struct Mind {
    const Scene& scene;
    const Troop& troop;
    int group = 0;
    int member = 0;
    Vehicle self;
    double path_progress = -1;
    std::optional<Body> target; ///< the group's
    Neighbours own_group;
    Neighbours everyone;
};

Body standing_at(const Mind& mind, const Vec2& position) {
    return {position, Vec2(0), mind.troop.home.height, mind.troop.home.yaw};
}

std::optional<Body> nearest_of_group(const Mind& mind, const std::string& name) {
    for (const Troop& troop : mind.scene.troops)
        if (troop.params->name == name)
            if (const Body* nearest = troop.grid.nearest(mind.self))
                return *nearest;
    return std::nullopt;
}

std::optional<Body> find_target(const Mind& mind, Target target, const std::string& group_name) {
    switch (target) {
    case Target::point:
        return standing_at(mind, mind.scene.point);
    case Target::cursor:
        return standing_at(mind, mind.scene.cursor);
    case Target::player:
        return mind.scene.player;
    case Target::path:
        if (mind.path_progress < 0)
            return std::nullopt;
        return standing_at(mind, mind.troop.route.point_at(mind.path_progress));
    case Target::group:
        return nearest_of_group(mind, group_name);
    case Target::home:
        return mind.troop.home;
    case Target::same:
        return mind.target;
    }
    return std::nullopt;
}

void advance_on_path(Mind& mind, double progress) {
    if (mind.troop.route.corners.empty())
        return;
    double look_ahead = 1;
    for (const Behaviour& b : mind.troop.params->behaviours)
        if (b.kind == BehaviourKind::follow_path)
            look_ahead = b.look_ahead;
    // Never less than two ticks, or the agent would step past its carrot.
    const double lead = mind.self.radius + mind.self.max_speed * std::max(look_ahead, 2 * mind.self.dt);
    mind.path_progress = mind.troop.route.advance(progress, mind.self.position, lead);
}

void gather_neighbours(Mind& mind, std::vector<Neighbour>& found) {
    const Vehicle& self = mind.self;
    double range = 0;
    double strangers_range = 0;
    for (const Behaviour& b : mind.troop.params->behaviours) {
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
    mind.troop.grid.gather(self, range, found);
    const std::size_t own = found.size();
    if (strangers_range > 0) {
        for (const Troop& troop : mind.scene.troops)
            if (&troop != &mind.troop)
                troop.grid.gather(self, strangers_range, found);
        const Body& player = mind.scene.player;
        const double distance = glm::distance(player.position, self.position);
        if (distance < strangers_range && on_one_floor(mind.scene.player_floor, self.height))
            found.push_back({player.position - self.position, player.velocity, distance, player.radius, player.id});
    }
    mind.everyone = found;
    mind.own_group = mind.everyone.first(own);
    self.mark_number("agent.neighbours", static_cast<double>(found.size()));
    if (self.report)
        for (const Neighbour& other : found)
            self.mark_line("agent.neighbour", self.position + other.offset);
}

/// A point that was clicked or drawn has no height of its own, so it is on every floor.
bool is_on_another_floor(const Mind& mind, const Behaviour& b, const Body& target) {
    const Target kind = b.target == Target::same ? mind.troop.params->target : b.target;
    if (kind != Target::player && kind != Target::group)
        return false;
    return !on_one_floor(kind == Target::player ? mind.scene.player_floor : target.height, mind.self.height);
}

/// Nothing, if the behaviour has no target to act on.
std::optional<Vec2> run_targeted(const Mind& mind, const Behaviour& b) {
    const Vehicle& self = mind.self;
    if (b.kind == BehaviourKind::follow_chain && mind.member > 0)
        return follow_chain(self, b, mind.troop.bodies[mind.member - 1]);
    std::optional<Body> target = find_target(mind, b.target, b.target_group);
    if (!target)
        return std::nullopt;
    switch (b.kind) {
    case BehaviourKind::seek:
        return seek(self, target->position);
    case BehaviourKind::flee:
        return is_on_another_floor(mind, b, *target) ? Vec2(0) : flee(self, b, target->position);
    case BehaviourKind::arrive:
        return arrive(self, b, target->position);
    case BehaviourKind::pursue:
        return pursue(self, b, *target);
    case BehaviourKind::evade:
        return is_on_another_floor(mind, b, *target) ? Vec2(0) : evade(self, b, *target);
    case BehaviourKind::follow_chain:
        return follow_chain(self, b, *target);
    case BehaviourKind::formation:
        if (b.by_camera)
            target->yaw = mind.scene.camera_yaw;
        return formation(self, b, *target, mind.member, mind.troop.params->count);
    case BehaviourKind::interpose:
        return interpose(self, b, *target, mind.target.value_or(*target));
    case BehaviourKind::hide:
        return hide(self, b, *target, mind.scene.level->obstacles());
    default:
        return std::nullopt;
    }
}

std::optional<Vec2> run_behaviour(const Mind& mind, const Behaviour& b) {
    const Vehicle& self = mind.self;
    const Route& route = mind.troop.route;
    const Neighbours neighbours = b.among == Among::everyone ? mind.everyone : mind.own_group;
    switch (b.kind) {
    case BehaviourKind::wander:
        return wander(self, b, agent_key(mind.scene.seed, mind.group, mind.member), mind.scene.time);
    case BehaviourKind::follow_path:
        if (mind.path_progress < 0)
            return std::nullopt;
        return follow_path(self, b, route.point_at(mind.path_progress),
                           route.length() - (route.loops ? 0 : mind.path_progress));
    case BehaviourKind::avoid_obstacles:
        return avoid_obstacles(self, b, mind.scene.level->obstacles());
    case BehaviourKind::avoid_walls:
        return avoid_walls(self, b, *mind.scene.level);
    case BehaviourKind::contain:
        return contain(self, b, {mind.troop.home.position, std::max(b.range, scatter_radius(*mind.troop.params))});
    case BehaviourKind::separation:
        return separation(self, b, neighbours);
    case BehaviourKind::alignment:
        return alignment(self, b, neighbours);
    case BehaviourKind::cohesion:
        return cohesion(self, b, neighbours);
    case BehaviourKind::avoid_agents:
        return avoid_agents(self, b, neighbours);
    default:
        return run_targeted(mind, b);
    }
}

/// Whether it only ever keeps the agent away from something.
bool only_repels(BehaviourKind kind) {
    using enum BehaviourKind;
    return kind == flee || kind == evade || kind == avoid_obstacles || kind == avoid_walls || kind == contain ||
           kind == separation || kind == avoid_agents;
}

Vec2 combine_behaviours(const Mind& mind) {
    const AgentGroup& params = *mind.troop.params;
    Vec2 steering(0);
    double budget = params.max_speed;
    bool idle = true;
    for (const Behaviour& b : params.behaviours) {
        const std::optional<Vec2> wish = b.weight > 0 ? run_behaviour(mind, b) : std::nullopt;
        if (!wish)
            continue;
        Vec2 share = *wish * b.weight;
        if (params.combine == Combine::priority) {
            share = limited(share, budget);
            budget = std::max(0.0, budget - glm::length(share));
        }
        if (mind.self.report)
            mind.self.mark_vector(name_of(b.kind), mind.self.position, share);
        steering += share;
        idle = idle && only_repels(b.kind) && *wish == Vec2(0);
    }
    // With nowhere to go and nothing to avoid, an agent stops instead of coasting off the level.
    return idle ? -mind.self.velocity : steering;
}

void mark_triangle(const Mind& mind, const Decision& decision, const Vec2& steering) {
    const Vehicle& self = mind.self;
    self.mark_vector("agent.velocity", self.position, self.velocity);
    self.mark_vector("agent.desired", self.position, self.velocity + steering);
    self.mark_vector("agent.steering", self.position + self.velocity, steering);
    self.mark_number("agent.speed", glm::length(self.velocity));
    self.mark_number("agent.desired_speed", glm::length(self.velocity + steering));
    self.mark_number("agent.distance", decision.target_distance);
    self.mark_number("agent.gain", self.gain);
    self.mark_number("agent.skipped", decision.skipped ? 1 : 0);
    if (mind.troop.params->mover == AgentMover::mass)
        self.mark_number("agent.mass", mind.troop.params->mass);
    if (decision.target)
        self.report->point("agent.target", lift(decision.target->position, decision.target->height));
}

} // namespace

Decision steer(const Scene& scene, const Agent& agent, int member, const Vec2& velocity,
               std::vector<Neighbour>& neighbours, Report* report) {
    const Troop& troop = scene.troops[agent.group];
    const AgentGroup& params = *troop.params;
    const Body body{
        flat(agent.position), velocity, agent.position.y, agent.yaw, params.radius, troop.bodies.front().id + member};
    const Vec2 forward = glm::dot(velocity, velocity) > 1e-12 ? unit_or(velocity) : heading(agent.yaw);
    Mind mind{scene, troop, agent.group, member,
              Vehicle{body, forward, params.max_speed, braking_power(params, scene.dt), troop.gain, scene.dt, report}};
    advance_on_path(mind, agent.path_progress);
    mind.target = find_target(mind, params.target, params.target_group);

    Decision decision{.velocity = velocity, .target = mind.target, .path_progress = mind.path_progress};
    if (member > 0 && params.has(BehaviourKind::follow_chain))
        decision.target = troop.bodies[member - 1];
    if (decision.target) {
        decision.target_distance = glm::distance(decision.target->position, body.position);
        decision.skipped = decision.target_distance < params.skip_within;
    }
    Vec2 steering(0);
    if (!decision.skipped) {
        gather_neighbours(mind, neighbours);
        steering = combine_behaviours(mind);
        decision.velocity = steered_velocity(params, velocity, steering, troop.gain, scene.dt);
    }
    if (report)
        mark_triangle(mind, decision, steering);
    return decision;
}

} // namespace feelbench::steering
