#include "core/kernel/steering/navigator.h"

#include "core/kernel/math/random.h"
#include "core/kernel/paths/crossing.h"
#include "core/kernel/steering/behaviours.h"

namespace feelbench::steering {
namespace {

/// Slow enough to start a link as the bake did, from rest; or else already running along it.
double speed_into(const paths::Link& link, const Vec2& direction) {
    const bool lined_up = glm::dot(direction, unit_or(flat(link.end - link.start))) > 0.9;
    return lined_up ? paths::take_off_speed(link) : 1;
}

} // namespace

Navigator::Navigator(const GroupSnapshot& group, const Agent& agent, Journey& journey, paths::PathScratch& scratch)
    : group_(group), agent_(agent), journey_(journey), scratch_(scratch) {
    if (!group.navigation)
        return;
    const paths::NavMesh& mesh = group.navigation->mesh();
    paths::Trace moved;
    if (journey.place.on_mesh() && agent.grounded)
        moved = mesh.trace(journey.place, flat(agent.position));
    const double reach = 0.5 + 2 * group.params->radius;
    journey.place = moved.clear ? moved.end : mesh.nearest(paths::Goal::of(agent.position), reach).place;
}

paths::Goal Navigator::goal_on_mesh(const Vec2& goal) const {
    if (!anchor_)
        return {goal};
    const paths::NavMesh& mesh = group_.navigation->mesh();
    const paths::Goal anchor = paths::Goal::of(*anchor_);
    if (goal == anchor.at ||
        (group_.flow.is_for(*group_.navigation, anchor) && !mesh.trace(journey_.place, goal).clear))
        return anchor;
    return paths::Goal::of(mesh.position(mesh.trace(mesh.nearest(anchor).place, goal).end));
}

Way Navigator::way_to(const Vehicle& self, const Vec2& goal) {
    asked_ = true;
    const Way way = journey_.place.on_mesh() ? follow(self, goal) : self.straight_to(goal);
    journey_.arrival.goal = goal;
    journey_.arrival.remaining = way.distance;
    return journey_.arrival.waiting ? Way{.speed = 0, .straight = false} : way;
}

Way Navigator::follow(const Vehicle& self, const Vec2& goal) {
    // Each has its own patience, so that a crowd's searches are spread over the ticks.
    const paths::PathRequest request{.navigation = *group_.navigation,
                                     .field = &group_.flow,
                                     .here = journey_.place,
                                     .goal = goal_on_mesh(goal),
                                     .margin = self.radius,
                                     .patience = 0.2 + 0.2 * random_unit(agent_.member, 0)};
    paths::Path& path = journey_.path;
    paths::update_path(request, self.dt, path, scratch_);
    if (self.report)
        paths::report_path(request, path, scratch_, *self.report);

    const bool last_leg = path.count == 1 && !path.cut;
    if (last_leg && path.link < 0) {
        if (!path.falls_short && glm::distance(path.goal.at, goal) < 1e-3)
            return self.straight_to(goal);
        Way way = self.straight_to(path.corners[0].at);
        if (path.goal == request.goal)
            way.speed = braking_speed(self, 1, way.distance);
        // One whose place is cut short by a wall still keeps pace with its leader.
        if (anchor_ && !path.falls_short && goal != flat(*anchor_))
            way.speed = self.max_speed;
        way.straight = !path.falls_short;
        return way;
    }
    Way way = self.straight_to(path.corners[0].at);
    if (last_leg && agent_.grounded && way.distance < std::max(0.2, glm::length(self.velocity) * self.dt))
        journey_.crossing = {path.link};
    way = {way.direction, paths::length_from(self.position, path), corner_speed(self, way), false};
    return way;
}

/// The speed from which it can still slow down for the turn, or the link, that is a braking distance ahead.
double Navigator::corner_speed(const Vehicle& self, const Way& way) const {
    const paths::Path& path = journey_.path;
    const auto braking_to = [&](double speed, double distance) {
        return std::sqrt(square(speed) + square(approach_speed(group_.braking, 0.1, distance)));
    };
    double speed = self.max_speed;
    double distance = way.distance;
    Vec2 direction = way.direction;
    for (int corner = 0; corner + 1 < path.count; ++corner) {
        if (2 * group_.braking * (distance - 0.1 * speed) > square(speed))
            return speed;
        const Vec2 leg = path.corners[corner + 1].at - path.corners[corner].at;
        direction = unit_or(leg, direction);
        // Turning takes away the part of its speed that is across the new leg, and it may swing this wide to do so.
        const double swing = 2 * self.radius;
        const double across =
            glm::dot(way.direction, direction) > 0 ? std::abs(paths::rightward(way.direction, direction)) : 1;
        speed = std::min(speed, braking_to(std::sqrt(2 * group_.braking * swing) / std::max(across, 1e-3), distance));
        distance += glm::length(leg);
    }
    if (path.link < 0)
        return speed;
    return std::min(speed, braking_to(speed_into(group_.navigation->links()[path.link], direction), distance));
}

void Navigator::add_walls(const Vehicle& self, const Vec2& velocity, std::vector<HalfPlane>& planes) const {
    if (!journey_.place.on_mesh())
        return;
    const Vec2& here = journey_.place.at;
    const Vec2 moving = flat(agent_.velocity);
    const double reaction_time = std::max(self.dt, 0.04);
    const double speed = std::sqrt(std::max(glm::dot(velocity, velocity), glm::dot(moving, moving)));
    const double range = speed * (reaction_time + speed / (2 * group_.braking)) + self.radius;
    scratch_.walls.clear();
    group_.navigation->mesh().find_walls(journey_.place, range, scratch_.walls);
    for (const paths::Edge* wall : scratch_.walls) {
        // It may pass the end of a wall at any speed.
        const auto crosses = [&](const Vec2& way) {
            return paths::rightward(way, wall->from - here) >= 0 && paths::rightward(way, wall->to - here) < 0;
        };
        if (!crosses(wall->normal) && !crosses(velocity))
            continue;
        const double room = glm::dot(wall->from - self.position, wall->normal) + self.radius / 8;
        const double way_back = std::max(room / 0.2, -self.max_speed / 4);
        planes.push_back({wall->normal, room < 0 ? way_back : approach_speed(group_.braking, reaction_time, room)});
    }
}

} // namespace feelbench::steering
