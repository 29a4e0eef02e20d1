#include "core/kernel/math/random.h"
#include "core/kernel/steering/behaviours.h"

namespace feelbench::steering {

Vec2 away_from(const Vehicle& self, const Neighbour& other) {
    if (other.distance > 1e-9)
        return other.offset * (-1 / other.distance);
    const Vec2 axis = heading(360 * random_unit(std::min(self.id, other.id) + 1, std::max(self.id, other.id) + 1));
    return self.id < other.id ? axis : -axis;
}

Vec2 separation(const Vehicle& self, const Behaviour& b, Neighbours neighbours) {
    Vec2 push(0);
    const double per_metre = 1 / b.range;
    for (const Neighbour& other : neighbours)
        if (other.distance < b.range)
            push += away_from(self, other) * (1 - other.distance * per_metre);
    return push * self.max_speed;
}

Vec2 alignment(const Vehicle& self, const Behaviour& b, Neighbours neighbours) {
    Vec2 flow(0);
    for (const Neighbour& other : neighbours)
        if (other.distance < b.range)
            flow += other.velocity;
    self.mark_vector("agent.flow", self.position, flow);
    return flow == Vec2(0) ? flow : unit_or(flow) * self.max_speed - self.velocity;
}

Vec2 cohesion(const Vehicle& self, const Behaviour& b, Neighbours neighbours) {
    Vec2 sum(0);
    double count = 0;
    for (const Neighbour& other : neighbours) {
        if (other.distance < b.range) {
            sum += other.offset;
            count += 1;
        }
    }
    if (count == 0)
        return sum;
    const Vec2 to_center = sum / count;
    self.mark_point("agent.centre", self.position + to_center);
    return to_center * (self.max_speed / b.range);
}

Vec2 avoid_agents(const Vehicle& self, const Behaviour& b, Neighbours neighbours) {
    Vec2 push(0);
    for (const Neighbour& other : neighbours) {
        if (other.distance >= b.range)
            continue;
        // If both keep their velocities, they are closest after `time`, with the other at `miss`.
        const Vec2 closing = self.velocity - other.velocity;
        const double time = std::max(0.0, glm::dot(other.offset, closing) / std::max(glm::dot(closing, closing), 1e-9));
        const Vec2 miss = other.offset - closing * time;
        self.mark_number("agent.approach_time", time);
        self.mark_vector("agent.miss", self.position, miss);
        const double distance = glm::length(miss);
        const double clearance = self.radius + other.radius + b.gap;
        if (time > b.look_ahead || distance >= clearance)
            continue;
        // On a dead collision course both step to their right.
        const Vec2 away = distance > 1e-6 ? miss / -distance : unit_or(right_of(closing), away_from(self, other));
        push += away * ((1 - distance / clearance) * (time > 0 ? 1 - time / b.look_ahead : 1));
    }
    return push * (2 * self.max_speed);
}

} // namespace feelbench::steering
