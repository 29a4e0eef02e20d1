#include "core/kernel/collision/ledges.h"

namespace feelbench {
namespace {

constexpr double beside = 1e-3;

/// The height of walkable ground under `place`, between two heights.
std::optional<double> ground_between(const Nearby& nearby, const MoverRules& rules, const Vec2& place, double top,
                                     double bottom) {
    const auto hit = nearby.ray(to_3d(place, top), up * (bottom - top));
    return hit && rules.is_walkable(hit->normal) ? std::optional(hit->point.y) : std::nullopt;
}

/// The second ray, under the body's middle, is for risers that slant and stairs with open backs.
std::optional<double> ground_at_foot(const Nearby& nearby, const MoverRules& rules, const Hit& hit, double depth) {
    const double top = hit.point.y + beside;
    const double bottom = hit.point.y - depth - ledge_tolerance;
    const Vec2 outward = flat(hit.normal);
    if (const auto near = ground_between(nearby, rules, flat(hit.point) + unit_or(outward) * beside, top, bottom))
        return near;
    return ground_between(nearby, rules, flat(hit.point) + outward * rules.radius, top, bottom);
}

} // namespace

bool gives_support(const Nearby& nearby, const MoverRules& rules, const Hit& hit) {
    if (rules.is_walkable(hit.normal))
        return true;
    if (hit.normal.y < 1e-3 || rules.step_height == 0)
        return false;
    const Vec2 behind = flat(hit.point) - unit_or(flat(hit.normal)) * beside;
    return ground_between(nearby, rules, behind, hit.point.y + 10 * beside, hit.point.y - 10 * beside) &&
           ground_at_foot(nearby, rules, hit, std::max(rules.step_height, rules.snap_distance));
}

double step_base(const Nearby& nearby, const MoverRules& rules, const Hit& hit, const GroundInfo& standing) {
    return std::max(ground_at_foot(nearby, rules, hit, rules.step_height).value_or(standing.point.y), standing.point.y);
}

std::optional<double> tread_beyond(const Nearby& nearby, const MoverRules& rules, const Hit& hit, double base) {
    const double top = base + rules.step_height + ledge_tolerance;
    if (hit.point.y > top)
        return std::nullopt;
    // The further rays find the tread behind a bevelled or rounded edge.
    const Vec2 inward = -unit_or(flat(hit.normal));
    for (const double depth : {beside, ledge_probe_reach / 3, ledge_probe_reach})
        if (const auto tread =
                ground_between(nearby, rules, flat(hit.point) + inward * depth, top, hit.point.y - 10 * beside))
            return tread;
    return std::nullopt;
}

} // namespace feelbench
