#include "core/kernel/math/random.h"
#include "core/kernel/steering/behaviours.h"

namespace feelbench::steering {
namespace {

/// Where `other` will be when `self` could meet it. Its own approach shortens the wait, so the point never lies
/// behind `self`, even head-on.
Vec2 predict(const Vehicle& self, const Body& other, double look_ahead) {
    const Vec2 offset = other.position - self.position;
    const double distance = glm::length(offset);
    const double closing = self.max_speed - glm::dot(other.velocity, unit_or(offset));
    const double time = distance < closing * look_ahead ? distance / closing : look_ahead;
    self.mark_number("agent.prediction_time", time);
    return other.position + other.velocity * time;
}

Vec2 run_from(const Vehicle& self, const Vec2& point) {
    return unit_or(self.position - point, self.forward) * self.max_speed - self.velocity;
}

double arrival_speed(const Vehicle& self, const Behaviour& b, double distance) {
    if (b.slowing == Slowing::braking)
        return braking_speed(self, b.weight, distance);
    if (distance >= b.slow_radius)
        return self.max_speed;
    return self.max_speed * (b.slow_floor + (1 - b.slow_floor) * distance / b.slow_radius);
}

/// How far from its goal an agent at top speed starts to slow down.
double slowing_distance(const Vehicle& self, const Behaviour& b) {
    if (b.slowing == Slowing::linear)
        return b.slow_radius;
    if (self.max_acceleration <= 0)
        return 0;
    return self.max_speed * (self.max_speed / (2 * self.max_acceleration) + settling_time(self, b.weight));
}

} // namespace

double settling_time(const Vehicle& self, double weight) {
    // Near the goal the desired speed is distance / T. This T damps that approach critically, tick by tick.
    const double kept = std::sqrt(1 - std::clamp(self.gain * weight, 1e-9, 1.0));
    return self.dt * (1 + kept) / (1 - kept);
}

double braking_speed(const Vehicle& self, double weight, double distance) {
    // Solves distance = speed * T + speed² / (2 a): the time to react, and then the brakes.
    const double reaction = self.max_acceleration * settling_time(self, weight);
    return std::min(self.max_speed, std::sqrt(square(reaction) + 2 * self.max_acceleration * distance) - reaction);
}

Vec2 seek(const Vehicle& self, const Vec2& goal) {
    self.mark_point("agent.goal", goal);
    const Way way = self.way_to(goal);
    const Vec2 desired = way.direction * std::min(self.max_speed, way.speed);
    return desired - self.velocity;
}

Vec2 flee(const Vehicle& self, const Behaviour& b, const Vec2& threat) {
    self.mark_circle("agent.range", self.position, b.range);
    return glm::distance(self.position, threat) < b.range ? run_from(self, threat) : Vec2(0);
}

Vec2 arrive(const Vehicle& self, const Behaviour& b, const Vec2& goal, const Vec2& goal_velocity) {
    self.mark_point("agent.goal", goal);
    if (self.report)
        self.mark_circle("agent.slow_radius", goal, slowing_distance(self, b));
    const Way way = self.way_to(goal);
    const double speed = std::min(arrival_speed(self, b, way.distance), way.speed);
    const Vec2 desired = (way.straight ? goal_velocity : Vec2(0)) + way.direction * speed;
    return clamp_length(desired, self.max_speed) - self.velocity;
}

Vec2 pursue(const Vehicle& self, const Behaviour& b, const Body& quarry) {
    return seek(self, predict(self, quarry, b.look_ahead));
}

Vec2 evade(const Vehicle& self, const Behaviour& b, const Body& threat) {
    self.mark_circle("agent.range", self.position, b.range);
    if (glm::distance(self.position, threat.position) >= b.range)
        return Vec2(0);
    const Vec2 expected = predict(self, threat, b.look_ahead);
    self.mark_point("agent.goal", expected);
    return run_from(self, expected);
}

Vec2 wander(const Vehicle& self, const Behaviour& b, std::uint32_t key, double time) {
    // The point on the circle is a function of time, not a nudge each tick, so every tick rate sees the same one.
    // The slow wave takes it all the way round, and the quick one is the changes of mind.
    const double phase = time * b.wander_rate + random_unit(key, 0);
    const double bearing = 360 * noise(key + 1, phase / 8) + 90 * noise(key + 2, phase);
    const Vec2 center = self.position + self.forward * b.wander_distance;
    self.mark_circle("agent.wander_circle", center, b.wander_radius);
    return seek(self, center + heading(bearing) * b.wander_radius);
}

Vec2 follow_path(const Vehicle& self, const Behaviour& b, const Vec2& carrot, double beyond) {
    self.mark_point("agent.goal", carrot);
    const Way way = self.way_to(carrot);
    return way.direction * std::min(braking_speed(self, b.weight, way.distance + beyond), way.speed) - self.velocity;
}

Vec2 follow_chain(const Vehicle& self, const Behaviour& b, const Body& ahead) {
    return arrive(self, b, ahead.position - unit_or(ahead.position - self.position, self.forward) * b.gap);
}

Vec2 slot_offset(const Behaviour& b, int slot, int slots) {
    const double rank = std::floor(slot / 2.0) + 1;
    const double side = slot % 2 == 0 ? 1 : -1;
    switch (b.formation) {
    case Formation::wedge:
        return Vec2(side, 1) * (rank * b.gap * std::sqrt(0.5));
    case Formation::line:
        return {side * rank * b.gap, 0};
    case Formation::column:
        return {0, (slot + 1) * b.gap};
    case Formation::ring:
        // Slots are `gap` apart, and up to six of them that far from the leader too.
        return heading(360.0 * slot / slots) * (b.gap / (2 * portable::sin(pi / std::max(slots, 6))));
    }
    return Vec2(0);
}

Vec2 formation(const Vehicle& self, const Behaviour& b, const Body& leader, int slot, int slots) {
    const Vec2 offset = slot_offset(b, slot, slots) + Vec2(b.offset_right, b.offset_back);
    return arrive(self, b, leader.position + rotate(offset, leader.yaw), leader.velocity);
}

Vec2 interpose(const Vehicle& self, const Behaviour& b, const Body& first, const Body& second) {
    const Body middle{(first.position + second.position) / 2.0, (first.velocity + second.velocity) / 2.0};
    return arrive(self, b, predict(self, middle, b.look_ahead));
}

Vec2 hide(const Vehicle& self, const Behaviour& b, const Body& threat, std::span<const Disc> obstacles) {
    std::optional<Vec2> best;
    double nearest = b.range;
    for (const Disc& cover : obstacles) {
        const Vec2 behind = unit_or(cover.center - threat.position, self.forward);
        const Vec2 place = cover.center + behind * (cover.radius + self.radius + b.gap);
        if (const double distance = glm::distance(place, self.position); distance < nearest && cover.is_beside(self)) {
            best = place;
            nearest = distance;
        }
    }
    self.mark_circle("agent.range", self.position, b.range);
    if (best)
        return arrive(self, b, *best);
    const bool exposed = glm::distance(self.position, threat.position) < b.range;
    return exposed ? run_from(self, threat.position) : -self.velocity;
}

} // namespace feelbench::steering
