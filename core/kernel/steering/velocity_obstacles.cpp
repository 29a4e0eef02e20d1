#include "core/kernel/steering/velocity_obstacles.h"

#include "core/kernel/steering/behaviours.h"

#include <bitset>

namespace feelbench::steering {
namespace {

/// Seconds in which two that are already too close mean to part.
constexpr double parting_time = 0.3;

/// The direction of a line that just touches the circle of `clearance` round the other: `side` is 1 on its right.
Vec2 tangent_to(const Neighbour& other, double clearance, double side) {
    const double leg = std::sqrt(square(other.distance) - square(clearance));
    return (other.offset * leg + right_of(other.offset) * (side * clearance)) * (1 / square(other.distance));
}

using LeftOut = std::bitset<64>;

/// The best velocity on the edge of `plane`, or nothing if the `earlier` planes leave none there.
std::optional<Vec2> nearest_on_edge(const HalfPlane& plane, std::span<const HalfPlane> earlier, const LeftOut& left_out,
                                    const Vec2& wanted, double top_speed) {
    if (std::abs(plane.limit) > top_speed)
        return std::nullopt;
    const Vec2 foot = plane.normal * plane.limit;
    const Vec2 along = right_of(plane.normal);
    double high = std::sqrt(square(top_speed) - square(plane.limit));
    double low = -high;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if (left_out[index])
            continue;
        const double slope = glm::dot(along, earlier[index].normal);
        const double room = -earlier[index].excess(foot);
        if (slope > 1e-9)
            high = std::min(high, room / slope);
        else if (slope < -1e-9)
            low = std::max(low, room / slope);
        else if (room < -1e-9)
            return std::nullopt;
    }
    if (low > high + 1e-9)
        return std::nullopt;
    return foot + along * std::max(low, std::min(glm::dot(wanted, along), high));
}

} // namespace

HalfPlane reciprocal_half_plane(const Vehicle& self, const Neighbour& other, double clearance, double horizon,
                                double share) {
    // The obstacle is a cone of closing velocities, with its tip cut off by a circle. `out` is the normal of its
    // nearest edge, and `depth` is how far inside that edge the present closing velocity lies.
    const Vec2 closing = self.velocity - other.velocity;
    const Vec2 from_tip = closing - other.offset * (1 / horizon);
    const double ahead = glm::dot(from_tip, other.offset);
    Vec2 out(0);
    double depth = 0;
    if (other.distance <= clearance) {
        out = away_from(self, other);
        depth = (clearance - other.distance) / std::max(parting_time, self.dt) - glm::dot(closing, out);
    } else if (ahead < 0 && square(ahead) > square(clearance) * glm::dot(from_tip, from_tip)) {
        const double length = glm::length(from_tip);
        out = from_tip * (1 / length);
        depth = clearance / horizon - length;
    } else {
        const double side = glm::dot(from_tip, right_of(other.offset)) >= 0 ? 1 : -1;
        out = right_of(tangent_to(other, clearance, side)) * side;
        depth = -glm::dot(closing, out);
    }
    return {-out, -glm::dot(self.velocity, out) - share * depth};
}

Vec2 nearest_allowed(std::span<const HalfPlane> planes, const Vec2& wanted, double top_speed) {
    LeftOut left_out;
    Vec2 best = wanted;
    for (std::size_t index = 0; index < std::min(planes.size(), left_out.size()); ++index) {
        if (planes[index].excess(best) <= 1e-12)
            continue;
        const std::optional<Vec2> found =
            nearest_on_edge(planes[index], planes.first(index), left_out, wanted, top_speed);
        left_out[index] = !found;
        best = found.value_or(best);
    }
    return best;
}

void mark_velocity_obstacle(const Vehicle& self, const Neighbour& other, double clearance, double horizon) {
    if (other.distance <= clearance)
        return;
    const Vec2 apex = self.position + other.velocity;
    const auto line = [&](const Vec2& from, const Vec2& to) {
        self.report->line("agent.velocity_obstacle", self.at(apex + from), self.at(apex + to));
    };
    const double start = std::sqrt(square(other.distance) - square(clearance)) / horizon;
    const Vec2 tip = other.offset * ((1 - clearance / other.distance) / horizon);
    for (const double side : {-1.0, 1.0}) {
        const Vec2 leg = tangent_to(other, clearance, side);
        line(tip, leg * start);
        line(leg * start, leg * (start + self.max_speed));
    }
}

} // namespace feelbench::steering
