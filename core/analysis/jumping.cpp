#include "core/analysis/jumping.h"

namespace feelbench {
namespace {

/// The feet before the jump and after each tick, until the one that lands. Empty if it never does.
std::vector<Vec2> record_flight(Trial& trial, Input input, Press press) {
    std::vector path{Vec2(0)};
    input.jump = true;
    do {
        trial.tick(input);
        input.jump = press == Press::held;
        path.emplace_back(trial.ahead(), trial.height());
    } while (!trial.grounded() && !trial.timed_out());
    return trial.timed_out() ? std::vector<Vec2>{} : path;
}

/// How many ticks after its last point in the air the path would have met the ground.
double ticks_to_touch_down(const std::vector<Vec2>& path) {
    const std::size_t last = path.size() - 2;
    if (last < 2)
        return 1;
    const double bend = std::min(path[last].y - 2 * path[last - 1].y + path[last - 2].y, 0.0);
    const double slope = path[last].y - path[last - 1].y + bend / 2;
    const double height = std::max(path[last].y, 0.0);
    // The later root of height + slope t + bend t² / 2, in the form that holds for a straight line too.
    const double divisor = std::sqrt(square(slope) - 2 * bend * height) - slope;
    return divisor > 0 ? std::min(2 * height / divisor, 2.0) : 1;
}

/// The vertex of the parabola through the highest point and its neighbours, in ticks.
double ticks_to_apex(const std::vector<Vec2>& path) {
    const auto top = std::ranges::max_element(path, {}, [](const Vec2& point) { return point.y; });
    const auto tick = static_cast<double>(top - path.begin());
    if (top == path.begin() || top + 1 == path.end())
        return tick;
    const double rise = top->y - top[-1].y;
    return tick - 0.5 + rise / (rise + top->y - top[1].y);
}

} // namespace

JumpMeasurement play_jump(const Trial& from, Input input, Press press) {
    Trial trial = from;
    const std::vector<Vec2> path = record_flight(trial, input, press);
    if (path.empty())
        return {};
    if (path.size() == 2)
        return {0, 0, 0, 0};
    const double extra = ticks_to_touch_down(path);
    const std::size_t last = path.size() - 2;
    return {.height = std::ranges::max(path, {}, [](const Vec2& point) { return point.y; }).y,
            .apex_time = ticks_to_apex(path) * trial.dt(),
            .air_time = (static_cast<double>(last) + extra) * trial.dt(),
            .distance = std::lerp(path[last].x, path[last + 1].x, extra)};
}

std::vector<Vec2> jump_path(const Trial& from, Input input, Press press, double drop) {
    Trial trial = from;
    input.jump = true;
    trial.tick(input);
    if (!trial.body().events.jumped)
        return {};
    Solid pit = flat_level().solids.front();
    pit.center.y -= drop + 2000;
    trial.replace_level({pit});
    std::vector<Vec2> path{{0, 0}, {trial.ahead(), trial.height()}};
    input.jump = press == Press::held;
    while (trial.height() > -drop && !trial.grounded() && !trial.timed_out()) {
        trial.tick(input);
        path.emplace_back(trial.ahead(), trial.height());
    }
    if (const Vec2 above = path[path.size() - 2]; path.back().y < -drop)
        path.back() = above + (path.back() - above) * ((above.y + drop) / (above.y - path.back().y));
    return path;
}

} // namespace feelbench
