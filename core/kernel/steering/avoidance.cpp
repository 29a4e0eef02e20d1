#include "core/kernel/steering/behaviours.h"

namespace feelbench::steering {
namespace {

/// How far past its own edge the agent gets in `look_ahead` seconds.
double reach_of(const Vehicle& self, double look_ahead) {
    return self.radius + glm::length(self.velocity) * look_ahead;
}

/// The way out from the walls within a radius of the agent's edge: 1 long for a wall that it touches.
Vec2 out_from_walls(const Vehicle& self, const Surroundings& level) {
    Vec2 out(0);
    for (const Vec2& way : {self.forward, right_of(self.forward), -self.forward, -right_of(self.forward)})
        if (const std::optional<Touch> touch = level.feel(self, way * (2 * self.radius)))
            out += touch->normal * (2 * (1 - touch->fraction));
    return clamp_length(out, 1.0);
}

} // namespace

Vec2 avoid_obstacles(const Vehicle& self, const Behaviour& b, std::span<const Disc> obstacles) {
    const double reach = reach_of(self, b.look_ahead);
    const Vec2 right = right_of(self.forward);
    self.mark_line("agent.feeler", self.position + self.forward * reach);
    Vec2 swerve(0);
    double nearest = reach;
    for (const Disc& obstacle : obstacles) {
        const double ahead = glm::dot(obstacle.center - self.position, self.forward);
        const double aside = glm::dot(obstacle.center - self.position, right);
        const double clearance = obstacle.radius + self.radius + b.gap;
        if (ahead <= 0 || std::abs(aside) >= clearance || !obstacle.is_beside(self))
            continue;
        const double room = std::max(0.0, ahead - std::sqrt(square(clearance) - square(aside)));
        if (room >= nearest)
            continue;
        nearest = room;
        const double overlap = std::min(1.0, (clearance - std::abs(aside)) / self.radius);
        // Dead ahead there is no nearer side, so it goes right.
        swerve = (aside > 0 ? -right : right) * (overlap * (1 - room / reach));
    }
    // Twice the top speed is as much as seek can ever want, so at equal weights an urgent swerve wins.
    return swerve * (2 * self.max_speed);
}

Vec2 avoid_walls(const Vehicle& self, const Behaviour& b, const Surroundings& level) {
    const Vec2 ahead = self.forward * reach_of(self, b.look_ahead);
    const Vec2 aside = right_of(ahead) * 0.4;
    Vec2 push(0);
    for (const Vec2& feeler : {ahead, ahead * 0.6 - aside, ahead * 0.6 + aside}) {
        const std::optional<Touch> touch = level.feel(self, feeler);
        self.mark_line("agent.feeler", self.position + feeler * (touch ? touch->fraction : 1));
        if (touch)
            push += touch->normal * (1 - touch->fraction);
    }
    // Feelers shrink with speed, and lie along a wall that the agent is pressed to. So a slow one feels all round.
    const double speed = glm::length(self.velocity);
    const double slowness = speed < self.max_speed / 2 ? 1 - speed / (self.max_speed / 2) : 0;
    const Vec2 pinned = slowness > 0 ? out_from_walls(self, level) * slowness : Vec2(0);
    // A wall met head-on would only brake the agent, so it is sent along the wall as well.
    const double head_on = std::max(0.0, -glm::dot(push, self.forward)) + glm::length(pinned);
    push += pinned;
    const Vec2 along = right_of(unit_or(push));
    const Vec2 turn = (glm::dot(along, self.forward) > 0 ? along : -along) * head_on;
    return (push + turn) * self.max_speed;
}

Vec2 contain(const Vehicle& self, const Behaviour& b, const Disc& pen) {
    self.mark_circle("agent.range", pen.center, pen.radius);
    const double outside = glm::distance(self.position + self.velocity * b.look_ahead, pen.center) - pen.radius;
    if (outside <= 0)
        return Vec2(0);
    const Vec2 desired = unit_or(pen.center - self.position) * self.max_speed;
    return (desired - self.velocity) * std::min(1.0, outside / reach_of(self, b.look_ahead));
}

} // namespace feelbench::steering
