#include "core/kernel/steering/crowding.h"

#include "core/kernel/math/random.h"
#include "core/kernel/steering/behaviours.h"
#include "core/kernel/steering/navigator.h"

namespace feelbench::steering {
namespace {

/// Seconds between checks of an agent's progress.
constexpr double progress_interval = 0.4;

/// The distance between centres within which the group's behaviours hold one of its agents back from another.
double personal_space(const AgentGroup& group) {
    double space = 3 * group.radius + (group.avoid_collisions ? group.avoid_gap : 0);
    for (const Behaviour& b : group.behaviours) {
        if (b.kind == BehaviourKind::separation && b.weight > 0)
            space = std::max(space, b.range);
        else if (b.kind == BehaviourKind::avoid_agents && b.weight > 0)
            space = std::max(space, 1.5 * (2 * group.radius + b.gap));
    }
    return space;
}

void check_progress(double radius, double dt, Arrival& arrival) {
    arrival.since_check += dt;
    const bool goal_moved = glm::distance(arrival.goal, arrival.checked_goal) > radius;
    if (!goal_moved && arrival.since_check < progress_interval)
        return;
    arrival.stalled = !goal_moved && arrival.checked_remaining - arrival.remaining < radius * 2 / 3;
    arrival.checked_goal = arrival.goal;
    arrival.checked_remaining = arrival.remaining;
    arrival.since_check = 0;
}

} // namespace

double crowding_range(const AgentGroup& group) {
    const double passing =
        group.avoid_collisions ? 2 * group.radius + group.avoid_gap + group.max_speed * group.avoid_time : 0;
    return std::max(passing, personal_space(group));
}

Crowding::Crowding(const Scene& scene, const GroupSnapshot& group, const Vehicle& self, Arrival& arrival,
                   std::vector<Neighbour>& found)
    : scene_(scene), group_(group), self_(self), arrival_(arrival) {
    // A larger agent is met sooner. In a crush the nearest are all close by, so it looks there first.
    const double range = crowding_range(*group.params) + std::max(0.0, scene.largest_radius - self.radius);
    const double close = 4 * (self.radius + scene.largest_radius);
    found.clear();
    if (close < range / 1.5)
        scene.everyone->gather(self, close, found);
    if (found.size() < most_neighbours) {
        found.clear();
        scene.everyone->gather(self, range, found);
    }
    scene.gather_player(self, range + scene.player.radius, found);

    // An insertion sort of only the nearest few, by the room between bodies.
    std::size_t count = 0;
    for (const Neighbour candidate : found) {
        const double room = candidate.distance - candidate.radius;
        std::size_t place = count;
        for (; place > 0 && room < found[place - 1].distance - found[place - 1].radius; --place)
            if (place < most_neighbours)
                found[place] = found[place - 1];
        if (place < most_neighbours)
            found[place] = candidate;
        count = std::min(count + 1, most_neighbours);
    }
    nearest_ = Neighbours(found).first(count);
}

const Intent& Crowding::intent_of(const Neighbour& other) const {
    static constexpr Intent of_the_player;
    return other.id < 0 ? of_the_player : scene_.intents[other.id];
}

double Crowding::clearance(const Neighbour& other) const {
    return self_.radius + other.radius + group_.params->avoid_gap;
}

bool Crowding::shares_goal_with(const Neighbour& other) const {
    const Intent& intent = intent_of(other);
    return intent.remaining >= 0 && glm::distance(intent.goal, arrival_.goal) < self_.radius + other.radius;
}

bool Crowding::stands_on_goal(const Neighbour& other) const {
    const Vec2 apart = self_.position + other.offset - arrival_.goal;
    return arrival_.remaining >= 0 && glm::dot(apart, apart) < square(clearance(other));
}

void Crowding::update_arrival() {
    if (arrival_.remaining < 0) {
        arrival_ = {};
        return;
    }
    check_progress(self_.radius, self_.dt, arrival_);
    const double space = personal_space(*group_.params);
    bool first = arrival_.remaining < space;
    bool blocked = false;
    if (first || arrival_.stalled) {
        // It takes a wider gap to set off again than to stop, or to get past one that has settled right beside it.
        const bool held = arrival_.waiting || std::ranges::any_of(nearest_, [&](const Neighbour& other) {
                              return other.distance < 1.1 * clearance(other) && intent_of(other).settled;
                          });
        for (const Neighbour& other : nearest_) {
            const double reach = (space + other.radius - self_.radius) * (held ? 1.5 : 1);
            const Intent& intent = intent_of(other);
            const double lead = arrival_.remaining - intent.remaining;
            const bool shares = shares_goal_with(other);
            const bool ahead = shares && (lead > 0 || (lead == 0 && other.id < self_.id)) && lead < 2 * reach;
            const bool in_the_way = !shares && stands_on_goal(other) && arrival_.remaining < 2 * reach;
            first = first && !ahead && !in_the_way;
            blocked = blocked || (other.distance < reach && ((ahead && intent.settled) || in_the_way));
        }
    }
    arrival_.waiting = blocked && arrival_.stalled;
    arrival_.settled = first || arrival_.waiting;
}

Vec2 Crowding::elbow_room() const {
    Vec2 push(0);
    if (arrival_.waiting && !group_.params->avoid_collisions)
        for (const Neighbour& other : nearest_)
            push += away_from(self_, other) * std::max(0.0, 1 - other.distance / clearance(other));
    return push * (2 * self_.max_speed);
}

/// Whether someone ahead is coming the other way or is stuck, and is not just first in the same queue. Those that have
/// settled elsewhere make way by themselves.
bool Crowding::is_obstructed(const Vec2& direction) const {
    return std::ranges::any_of(nearest_, [&](const Neighbour& other) {
        return glm::dot(other.offset, direction) > 0 && glm::dot(other.velocity, direction) < self_.max_speed / 2 &&
               !intent_of(other).settled && !stands_on_goal(other) && !shares_goal_with(other);
    });
}

/// In a crush nearly every velocity meets someone within the whole horizon, so it looks less far ahead.
double Crowding::horizon_for(const Neighbour& other) const {
    constexpr double closing_in = 0.25; // seconds, for those that it means to end up beside
    constexpr std::size_t ring = 6;
    const Intent& intent = intent_of(other);
    const double crush =
        nearest_.size() < ring ? 0 : std::clamp(2 - nearest_[ring - 1].distance / (5 * self_.radius), 0.0, 1.0);
    const bool joins = intent.settled || (!intent.yields && stands_on_goal(other));
    return std::max(joins ? closing_in : group_.params->avoid_time * (1 - 0.75 * crush), 2 * self_.dt);
}

/// A queue that packed tight would leave no room for those coming the other way to get through it.
void Crowding::keep_distance_in_queue(const Vec2& wanted, std::vector<HalfPlane>& planes) const {
    constexpr double headway = 0.5; // seconds
    const double speed = glm::length(wanted);
    for (const Neighbour& other : nearest_) {
        if (glm::dot(other.offset, wanted) <= 0.3 * other.distance * speed || intent_of(other).settled ||
            !shares_goal_with(other))
            continue;
        const Vec2 toward = -away_from(self_, other);
        const double spare = other.distance - 1.7 * (self_.radius + other.radius);
        planes.push_back({toward, std::max(spare / headway + glm::dot(other.velocity, toward), -self_.max_speed / 8)});
    }
}

/// 1 if there is more room on the right of those with its goal, -1 if on the left, and 0 if none of them is close.
double Crowding::freer_side(const Vec2& direction) const {
    double press = 0;
    for (const Neighbour& other : nearest_)
        if (other.distance < 6 * self_.radius && shares_goal_with(other))
            press += glm::dot(other.offset, right_of(direction)) / std::max(square(other.distance), 1e-9);
    return press == 0 ? 0 : std::copysign(1.0, -press);
}

Vec2 Crowding::pass(const Vec2& wanted, std::vector<HalfPlane>& planes) const {
    for (const Neighbour& other : nearest_) {
        // At a goal, those that have settled hold their ground. If they made way, each newcomer would stir them all.
        const bool one_has_settled = arrival_.settled != intent_of(other).settled && shares_goal_with(other);
        if (one_has_settled && arrival_.settled)
            continue;
        const double horizon = horizon_for(other);
        const double share = intent_of(other).yields && !one_has_settled ? 0.5 : 1;
        planes.push_back(reciprocal_half_plane(self_, other, clearance(other), horizon, share));
        if (self_.report)
            mark_velocity_obstacle(self_, other, clearance(other), horizon);
    }
    if (!arrival_.settled)
        keep_distance_in_queue(wanted, planes);
    const Vec2 allowed = nearest_allowed(planes, wanted, self_.max_speed);
    const double asked = glm::dot(wanted, wanted);
    if (allowed == wanted || asked < 1e-6)
        return allowed;
    const double held_back = std::clamp(1 - glm::dot(allowed, wanted) / asked, 0.0, 1.0);
    const auto bearing = [&](double less_ahead, double to_the_right) {
        const Vec2 turned = wanted * (1 - held_back * less_ahead) + right_of(wanted) * (held_back * to_the_right);
        return nearest_allowed(planes, unit_or(turned) * std::sqrt(asked), self_.max_speed);
    };
    // Those that meet head-on would only slow down, and lock. So each bears right, more as it is held back more, and
    // at worst backs out. No two do so quite alike, or a ring of them would stay a ring.
    if (is_obstructed(wanted / std::sqrt(asked)))
        return bearing(0.9 + 0.7 * random_unit(self_.id, 1), 1);
    // One that its own crowd holds back goes round it, so that the crowd gathers on all sides of its goal.
    const double side = arrival_.settled ? 0 : freer_side(wanted);
    return side == 0 ? allowed : bearing(0.5, side / 2);
}

void Crowding::add_contacts(std::vector<HalfPlane>& planes) const {
    const bool lags = group_.params->mover == AgentMover::character;
    for (const Neighbour& other : nearest_) {
        // Each may use half of the room between them, so they cannot meet whatever the other does.
        const double room = std::max(0.0, other.distance - 1.01 * (self_.radius + other.radius)) / 2;
        if (!lags && room > self_.max_speed * self_.dt)
            continue;
        const Vec2 toward = -away_from(self_, other);
        // A controller takes time to stop, and has the distance that the other takes to stop as well.
        const double limit = lags ? approach_speed(group_.braking, 2 * self_.dt, room) +
                                        std::max(0.0, glm::dot(other.velocity, toward)) / 2
                                  : room / self_.dt;
        planes.push_back({toward, limit});
    }
}

} // namespace feelbench::steering
