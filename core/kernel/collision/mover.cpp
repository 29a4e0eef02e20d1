#include "core/kernel/collision/mover.h"

#include "core/kernel/collision/ledges.h"
#include "core/kernel/collision/planes.h"

namespace feelbench {
namespace {

constexpr int most_air_slides = 6;
constexpr int most_ground_slides = 24;

bool is_negligible(const Vec3& motion) {
    return glm::dot(motion, motion) < 1e-18;
}

/// The edge of a step is stood on as if it were its tread.
GroundInfo ground_at(const MoverRules& rules, const Hit& hit) {
    return {.grounded = true,
            .normal = rules.is_walkable(hit.normal) ? hit.normal : up,
            .point = hit.point,
            .solid = hit.solid};
}

double slope_of(const Vec3& normal) {
    return normal.y == 1 ? 0 : glm::length(gradient_of(normal));
}

/// The tangent of the slope limit.
double steepest_slope(const MoverRules& rules) {
    return std::sqrt(1 / square(rules.min_up) - 1);
}

/// Slides through the air until the displacement is used up or the body lands. Returns the share that is left.
double slide(const Nearby& nearby, const MoverRules& rules, const Vec3& displacement, MoveResult& body) {
    Planes planes;
    Planes walls;
    Vec3 motion = displacement;
    double left = 1;
    for (int slides = 0; slides < most_air_slides && !is_negligible(motion); ++slides) {
        const auto hit = nearby.sweep(rules.at(body.feet), motion);
        body.feet += hit ? motion * hit->fraction : motion;
        if (!hit)
            break;
        left *= 1 - hit->fraction;
        if (displacement.y <= 0 && gives_support(nearby, rules, *hit)) {
            body.ground = ground_at(rules, *hit);
            break;
        }
        body.touch(*hit);
        planes.add(hit->normal);
        if (hit->normal.y < ceiling_normal)
            body.hit_ceiling = displacement.y > 0;
        else if (!rules.is_walkable(hit->normal))
            walls.add(to_3d(unit_or(flat(hit->normal))));
        if (displacement.y < 0 && hit->normal.y > 0.1)
            body.ground = {.steep = true, .normal = hit->normal, .point = hit->point, .solid = hit->solid};

        const AirSlide slid = along_planes(displacement * left, planes, rules.min_up);
        if (slid.wedged) {
            body.ground = {.grounded = true, .normal = slid.wedge_normal, .point = body.feet, .solid = hit->solid};
            break;
        }
        motion = slid.motion;
        body.hit_ceiling = body.hit_ceiling || (displacement.y > 0 && motion.y < 0.1 * displacement.y * left);
    }
    body.push = along_walls(flat(displacement), walls) - flat(displacement);
    return left;
}

struct Climb {
    double progress = 0;         ///< the share of the motion that it covered
    std::optional<Vec3> blocker; ///< what stopped it going forward once it was raised
};

/// Up, forward and down again. It goes no further forward than it was going to, so a step never makes it lurch.
Climb climb(const Nearby& nearby, const MoverRules& rules, double tread, const Vec2& motion, MoveResult& body) {
    const Vec3 raise = up * (std::max(rules.step_height, tread - body.feet.y) + ledge_tolerance);
    const auto roof = nearby.sweep(rules.at(body.feet), raise);
    Vec3 feet = body.feet + raise * (roof ? roof->fraction : 1);

    // A longer stride could pass right over the step, or reach one that has not been measured.
    const double stride = std::min(1.0, rules.radius / 2 / glm::length(motion));
    const auto wall = nearby.sweep(rules.at(feet), to_3d(motion * stride));
    const double progress = stride * (wall ? wall->fraction : 1);
    const Climb failed{.blocker = wall ? std::optional(wall->normal) : std::nullopt};
    if (is_negligible(to_3d(motion * progress)))
        return failed;
    feet += to_3d(motion * progress);

    const Vec3 drop = up * (body.feet.y - feet.y - ledge_tolerance);
    const auto landing = nearby.sweep(rules.at(feet), drop);
    if (!landing) {
        body.feet = to_3d(flat(feet), body.feet.y);
        return {progress};
    }
    const bool on_tread = landing->point.y <= tread + ledge_tolerance;
    const bool on_next_step = !on_tread && landing->point.y <= tread + rules.step_height + ledge_tolerance &&
                              gives_support(nearby, rules, *landing);
    if (!on_tread && !on_next_step)
        return failed;
    body.feet = feet + drop * landing->fraction;
    body.ground = ground_at(rules, *landing);
    return {progress};
}

/// A wide capsule meets even a tall ledge at a gentle angle, so a walkable normal is not enough.
bool is_ground_ahead(const Nearby& nearby, const MoverRules& rules, const Hit& hit, const GroundInfo& standing) {
    const double lowest_base = hit.point.y - rules.step_height - ledge_tolerance;
    return rules.is_walkable(hit.normal) && (rules.rolls_over_edges || standing.point.y >= lowest_base ||
                                             step_base(nearby, rules, hit, standing) >= lowest_base);
}

/// Returns whether the move ended with a climb, which leaves the body standing on the step.
bool follow_ground(const Nearby& nearby, const MoverRules& rules, const Vec2& displacement, MoveResult& body) {
    Planes walls;
    double left = 1;
    bool climbed = false;
    for (int slides = 0; slides < most_ground_slides; ++slides) {
        const Vec2 gradient = gradient_of(body.ground.normal);
        const Vec2 across = along_walls(displacement * left, walls, gradient);
        const Vec3 motion = to_3d(across, glm::dot(across, gradient));
        if (is_negligible(motion))
            break;
        const auto hit = nearby.sweep(rules.at(body.feet), motion);
        body.feet += hit ? motion * hit->fraction : motion;
        climbed = climbed && hit && hit->fraction == 0;
        if (!hit)
            break;
        left *= 1 - hit->fraction;
        if (is_ground_ahead(nearby, rules, *hit, body.ground)) {
            body.ground = ground_at(rules, *hit);
            continue;
        }
        const bool may_climb = rules.step_height > 0 && hit->normal.y > ceiling_normal && hit->fraction < 1;
        const auto tread =
            may_climb ? tread_beyond(nearby, rules, *hit, step_base(nearby, rules, *hit, body.ground)) : std::nullopt;
        const Climb step = tread ? climb(nearby, rules, *tread, across * (1 - hit->fraction), body) : Climb{};
        left *= 1 - step.progress;
        climbed = climbed || step.progress > 0;
        if (step.progress > 0)
            continue;
        body.touch(*hit);
        const bool blocker_is_new = step.blocker && glm::dot(*step.blocker, motion) < 0 && step.blocker->y > -0.5;
        walls.add(blocker_is_new ? *step.blocker : hit->normal);
    }
    body.push = along_walls(displacement, walls, gradient_of(body.ground.normal)) - displacement;
    return climbed;
}

/// A body that is part of the way onto a step, and still pushing at it, stays there even if the ground at the foot
/// has fallen away meanwhile. Otherwise it would drop back and climb again without end.
bool clings_to_step(const Nearby& nearby, const MoverRules& rules, const Vec2& displacement, MoveResult& body) {
    const bool on_edge = body.ground.normal == up && body.ground.point.y > body.feet.y + ledge_tolerance;
    const Vec3 drop = up * -(glm::length(displacement) + ledge_tolerance);
    const auto edge = on_edge ? nearby.sweep(rules.at(body.feet), drop) : std::nullopt;
    if (!edge || glm::dot(flat(edge->normal), displacement) >= 0)
        return false;
    const double base = body.ground.point.y;
    if (edge->point.y > base + sweep_slop && !tread_beyond(nearby, rules, *edge, base))
        return false;
    body.feet += drop * edge->fraction;
    body.ground = ground_at(rules, *edge);
    return true;
}

/// Keeps to ground that falls away by no more than the snap distance, beyond what its slope explains.
void keep_to_ground(const Nearby& nearby, const MoverRules& rules, const Vec3& start, double travel, MoveResult& body) {
    const GroundInfo before = body.ground;
    body.ground = {};
    // The ground is nearly always right there, and a short sweep has far fewer pieces to consider.
    auto ground = find_ground(nearby, rules, body.feet, std::min(rules.snap_distance + ledge_tolerance, 0.02));
    if (!ground && rules.snap_distance > 0) {
        const double slopes = slope_of(before.normal) + steepest_slope(rules);
        ground = find_ground(nearby, rules, body.feet, rules.snap_distance + travel * slopes + ledge_tolerance);
    }
    // Ground that is reached by sliding down something steep must not add to the speed.
    if (!ground || glm::distance(flat(ground->feet), flat(start)) > 1.05 * travel + 10 * sweep_slop)
        return;
    const GroundInfo& found = ground->ground;
    if (body.feet.y - ground->feet.y > ledge_tolerance) {
        const double slopes = slope_of(before.normal) + slope_of(found.normal);
        const double explained = glm::distance(flat(before.point), flat(found.point)) * slopes;
        if (before.point.y - found.point.y > explained + rules.snap_distance + ledge_tolerance)
            return;
    }
    body.feet = ground->feet;
    body.ground = found;
}

} // namespace

Bounds MoverRules::reach(const Vec3& feet, const Vec3& displacement) const {
    const double across = glm::length(flat(displacement));
    const double sloping = across * steepest_slope(*this);
    const double sideways = across + std::abs(displacement.y) / 2 + ledge_probe_reach + ledge_tolerance;
    const double above = std::max(displacement.y, 0.0) + sloping + step_height;
    const double below = std::max(-displacement.y, 0.0) + 2 * sloping + std::max(step_height, snap_distance);
    const Bounds body = at(feet).bounds().grown({sideways, 2 * ledge_tolerance, sideways});
    return {body.low - up * below, body.high + up * above};
}

MoveResult walk(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const GroundInfo& standing,
                const Vec2& displacement, Contacts* contacts) {
    MoveResult body{.feet = feet, .ground = standing, .contacts = contacts};
    if (!follow_ground(nearby, rules, displacement, body) && !clings_to_step(nearby, rules, displacement, body))
        keep_to_ground(nearby, rules, feet, glm::length(displacement), body);
    return body;
}

MoveResult walk_along_ledge(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const GroundInfo& standing,
                            const Vec2& displacement, Contacts* contacts) {
    // It goes as far as it can first, so that where it stops does not depend on the tick rate.
    MoveResult body{feet, standing};
    Vec2 stride = displacement;
    Vec2 left = displacement;
    for (int halving = 0; halving < 6; ++halving) {
        stride /= 2;
        if (const MoveResult further = walk(nearby, rules, body.feet, body.ground, stride); further.ground.grounded) {
            body = further;
            left -= stride;
        }
    }
    const Vec2 outward = unit_or(flat(body.feet - body.ground.point), unit_or(displacement));
    const Vec2 blocked = outward * std::max(glm::dot(left, outward), 0.0);
    const MoveResult along = walk(nearby, rules, body.feet, body.ground, left - blocked, contacts);
    body = along.ground.grounded ? along : body;
    body.push = along.ground.grounded ? -blocked : -left;
    return body;
}

MoveResult move_in_air(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const Vec3& displacement,
                       Contacts* contacts) {
    MoveResult body{.feet = feet, .contacts = contacts};
    const double left = slide(nearby, rules, displacement, body);
    const Vec2 rest = flat(displacement) * left;
    if (!body.ground.grounded || is_negligible(to_3d(rest)))
        return body;
    MoveResult walked = walk(nearby, rules, body.feet, body.ground, rest, contacts);
    walked.push /= left;
    return walked;
}

std::optional<MoveResult> find_ground(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, double depth) {
    MoveResult body{feet};
    slide(nearby, rules, up * -depth, body);
    return body.ground.grounded ? std::optional(body) : std::nullopt;
}

} // namespace feelbench
