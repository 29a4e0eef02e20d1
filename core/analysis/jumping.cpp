#include "core/analysis/jumping.h"

namespace feelbench {
namespace {

constexpr double block_size = 2000;
constexpr double bisection_precision = 2e-4;

/// A block whose top is at `top`, from `start` to `end` metres ahead of the body.
Solid block_ahead(const Trial& trial, double start, double end, double top = 0) {
    constexpr double depth = 100;
    const Vec3& feet = trial.body().position;
    return {.center = {feet.x, (top - depth) / 2, feet.z - (start + end) / 2},
            .size = {block_size, top + depth, end - start}};
}

/// The largest value that `works`, given that `low` does and that `high` does not.
double bisect_largest(double low, double high, const std::function<bool(double)>& works) {
    while (high - low > bisection_precision) {
        const double middle = (low + high) / 2;
        (works(middle) ? low : high) = middle;
    }
    return low;
}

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

/// Holds the button, and lets go for a tick to use each air jump once the feet sink to `spend_at`.
void tick_jumping(Trial& trial, Input input, double spend_at) {
    const JumpState& jump = trial.body().motion.jump;
    const double sinking = -trial.body().velocity.y;
    const bool due = !trial.grounded() && sinking > 0 && trial.height() - 2 * sinking * trial.dt() <= spend_at;
    input.jump = !(trial.body().input.jump && due && jump.air_jumps_used < trial.params().jump.air_jumps);
    trial.tick(input);
}

/// Whether it comes to stand on the second solid before it has sunk to `floor` or `seconds` have passed.
bool reaches_far_block(Trial& trial, const Input& input, double spend_at, double floor, double seconds) {
    for (const double end = trial.time() + seconds; trial.time() < end && !trial.timed_out();) {
        tick_jumping(trial, input, spend_at);
        if (trial.grounded() && trial.body().ground.solid == 1)
            return true;
        if (trial.height() < floor && trial.body().velocity.y < 0)
            return false;
    }
    return false;
}

/// Running toward an edge `edge` metres ahead and a gap beyond it, `ticks` later.
Trial run_to_gap(const Trial& moving, const Input& input, int ticks, double edge, double gap) {
    Trial trial = moving;
    trial.replace_level(
        {block_ahead(trial, -block_size, edge), block_ahead(trial, edge + gap, edge + gap + block_size)});
    for (int tick = 0; tick < ticks; ++tick)
        trial.tick(input);
    return trial;
}

/// With the jump pressed after `ticks`, and the edge that far ahead.
double widest_gap_from(const Trial& moving, const Input& input, int ticks, double edge) {
    const BodyParams& body = moving.params().body;
    const double out_of_reach = -(body.radius + body.step_height + 0.1);
    Trial longest = run_to_gap(moving, input, ticks, edge, block_size);
    const double take_off = longest.time();
    reaches_far_block(longest, input, 0, out_of_reach, Trial::time_limit);
    if (longest.timed_out())
        return not_measured;
    return bisect_largest(0, longest.ahead() - edge + 2 * body.radius + body.skin, [&](double gap) {
        Trial trial = run_to_gap(moving, input, ticks, edge, gap);
        return reaches_far_block(trial, input, 0, out_of_reach, longest.time() - take_off + 0.5);
    });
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
    pit.center.y -= drop + block_size;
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

double find_widest_gap(const Trial& moving, const Input& input) {
    const double stride = moving.forward_speed() * moving.dt();
    if (moving.timed_out() || stride < 1e-4)
        return moving.timed_out() ? not_measured : 0;
    // The jump is pressed on a fixed tick, and the edge is moved back for as long as that press still works.
    const double lateness = std::min(moving.params().jump.coyote_time, 1.0) / moving.dt();
    const int ticks = static_cast<int>(std::min(lateness + moving.params().body.radius / stride, 500.0)) + 3;
    const double pressed_at = ticks * stride;
    const double overhang = bisect_largest(0, pressed_at, [&](double past_edge) {
        Trial trial = run_to_gap(moving, input, ticks, pressed_at - past_edge, block_size);
        tick_jumping(trial, input, 0);
        return trial.body().events.jumped && trial.body().motion.jump.air_jumps_used == 0;
    });
    const double late = widest_gap_from(moving, input, ticks, pressed_at - overhang);
    // A long coyote time lets the body fall so far that jumping at the edge does better.
    return lateness * moving.dt() > 0.2 ? std::max(late, widest_gap_from(moving, input, ticks, pressed_at)) : late;
}

double find_highest_ledge(const Trial& moving, const Input& input) {
    constexpr double at_each_apex = std::numeric_limits<double>::infinity();
    Trial unhindered = moving;
    Vec2 apex(0);
    do {
        tick_jumping(unhindered, input, at_each_apex);
        if (unhindered.height() > apex.y)
            apex = {unhindered.ahead(), unhindered.height()};
    } while (!unhindered.grounded() && !unhindered.timed_out());
    if (unhindered.timed_out())
        return not_measured;
    const BodyParams& body = moving.params().body;
    const double face = std::max(apex.x, body.radius + body.skin + 0.01);
    const MantleParams mantle = moving.params().mantle.enabled
                                    ? moving.params().mantle
                                    : MantleParams{.reach = 0, .hang_time = 0, .duration = 0};
    const double seconds = unhindered.time() + 0.5 + mantle.hang_time + 3 * mantle.duration;
    return bisect_largest(0, apex.y + body.radius + body.step_height + mantle.reach + 0.1, [&](double height) {
        Trial trial = moving;
        trial.replace_level(
            {block_ahead(trial, -block_size, block_size), block_ahead(trial, face, face + block_size, height)});
        return reaches_far_block(trial, input, at_each_apex, -1, seconds);
    });
}

} // namespace feelbench
