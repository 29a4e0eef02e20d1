#include "core/kernel/moves/ledge_finder.h"

namespace feelbench {
namespace {

constexpr double lowest_ledge = 0.1;

/// Walkable ground under `place`, within the search's height.
std::optional<Hit> top_under(const MoveContext& context, const LedgeSearch& search, const Vec2& place, Report* report) {
    const Vec3 from = to_3d(place, search.feet.y + search.height + 1e-3);
    const Vec3 to = to_3d(place, search.feet.y + std::min(lowest_ledge, search.height));
    if (report)
        report->line("mantle.probe", from, to);
    const auto hit = context.probe.sweep({from}, to - from);
    return hit && context.rules().is_walkable(hit->normal) ? hit : std::nullopt;
}

/// Whether a standing body can go straight up, and then over the edge.
bool has_way_onto(const MoveContext& context, const Vec3& feet, const Ledge& ledge) {
    const MoverRules rules = rules_for(context.params.body, false);
    const Vec3 raised = to_3d(flat(feet), ledge.edge.y);
    const Vec3 standing = ledge.edge - to_3d(ledge.normal * ledge_footing);
    const Vec3 growth = up * (rules.length - context.rules().length);
    return !context.probe.sweep(context.rules().at(feet), raised - feet + growth) &&
           !context.probe.sweep(rules.at(raised), standing - raised);
}

} // namespace

std::optional<Ledge> find_ledge(const MoveContext& context, const LedgeSearch& search, Report* report) {
    constexpr double finger = 0.04;
    constexpr double clearance = 0.02;
    const MoverRules rules = context.rules();
    // A wall that is met at an angle is nearest along its own normal.
    const auto wall = context.probe.sweep(rules.at(search.feet), to_3d(search.direction * search.distance));
    const Vec2 inward = wall ? unit_or(-flat(wall->normal), search.direction) : search.direction;

    std::optional<Hit> top;
    for (const double share : {0.0, 0.5, 1.0})
        if (!top)
            top = top_under(context, search,
                            flat(search.feet) + inward * (rules.radius + finger + search.distance * share), report);
    if (!top)
        return std::nullopt;
    const Capsule hand{to_3d(flat(search.feet), top->point.y - finger), 0, finger};
    const auto side = context.probe.sweep(hand, to_3d(flat(top->point) - flat(search.feet)));
    if (!side)
        return std::nullopt;
    const Vec2 normal = rules.is_walkable(side->normal) ? -inward : unit_or(flat(side->normal), -inward);
    const Hit tread = top_under(context, search, flat(side->point) - normal * ledge_footing, nullptr).value_or(*top);
    // On a slope, a round bottom rests above the point that is under it.
    const double height = tread.point.y + rules.radius * (1 / tread.normal.y - 1) + clearance;
    const Ledge ledge{to_3d(flat(side->point), height), normal, tread.solid};
    const bool is_solid = context.probe.scene.world.collider(ledge.solid) != nullptr; // and not a loose prop
    if (!is_solid || !has_way_onto(context, search.feet, ledge))
        return std::nullopt;
    if (report)
        report->point("mantle.ledge", ledge.edge);
    return ledge;
}

} // namespace feelbench
