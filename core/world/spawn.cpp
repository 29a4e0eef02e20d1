#include "core/world/geometry.h"
#include "core/world/mover.h"

namespace feelbench {
namespace {

/// A person-sized body, with a little room to spare.
constexpr MoverRules visitor{.radius = 0.45, .length = 1.1, .min_up = 0.7};

/// Where the body comes to rest if it is let down from above the level.
std::optional<Hit> let_down(const World& world, const Vec2& place, Nearby& nearby) {
    const Bounds& all = world.geometry().tree.bounds();
    const auto top = world.cast(lift(place, all.high.y + 1), lift(place, all.low.y - 1), 0, 0);
    if (!top || !visitor.is_walkable(top->normal) || world.level().solids[top->solid].moves())
        return std::nullopt;
    const Capsule body = visitor.at(top->point + up * (visitor.radius * (1 / top->normal.y - 1) + 0.02));
    nearby.gather({world}, body.bounds());
    return nearby.deepest(body) ? std::nullopt : top;
}

/// Level ground with more of the same all round is where one would want to start.
bool is_roomy(const World& world, const Hit& top) {
    for (int turn = 0; turn < 4; ++turn) {
        const Vec3 beside = top.point + lift(heading(90 * turn));
        const auto ground = world.cast(beside + up * 2.0, beside - up * 0.3, 0, 0);
        if (!ground || ground->point.y > top.point.y + 0.3)
            return false;
    }
    return top.normal.y > 0.97;
}

} // namespace

Vec3 find_spawn(const World& world) {
    constexpr int tries = 600;
    constexpr double golden_angle = 137.50776405;
    const Bounds& all = world.geometry().tree.bounds();
    const Vec2 middle = flat(all.low + all.high) / 2.0;
    Nearby nearby;
    std::optional<Vec3> fallback;
    // A sunflower spiral covers the level evenly, from its middle outward.
    for (int index = 0; index < tries; ++index) {
        const Vec2 offset = heading(golden_angle * index) * std::sqrt(0.5 * index / tries);
        const auto top = let_down(world, middle + offset * flat(all.high - all.low), nearby);
        if (top && is_roomy(world, *top))
            return top->point;
        if (top && !fallback)
            fallback = top->point;
    }
    return fallback.value_or(lift(middle, all.high.y));
}

} // namespace feelbench
