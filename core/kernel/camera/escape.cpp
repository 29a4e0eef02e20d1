#include "core/kernel/camera/escape.h"

#include <limits>

namespace feelbench {
namespace {

/// Looks for the smallest turn of the line that has room, now and where the head is going.
class EscapeSearch {
public:
    EscapeSearch(const RigContext& context, const SightLine& line, double swing, const Vec3& head_soon)
        : context_(context), line_(line), swing_(swing), head_soon_(head_soon) {}

    Vec3 direction(const Vec2& turn) const { return line_.direction(turn + Vec2(swing_, 0)); }

    Vec2 best() {
        const Vec3 straight = direction(Vec2(0));
        const double room = line_.roomy_length(straight);
        if (line_.clear_length(line_.head(), straight, room) >= room &&
            (head_soon_ == line_.head() || line_.clear_length(head_soon_, straight, room) >= room))
            return Vec2(0);
        consider(Vec2(0));
        // The way that it is already turned is likely the best, and then rules most of the others out at once.
        if (const Vec2 present = context_.state.avoidance.escape.value; glm::length(present) > 1)
            try_along(unit_or(present));
        for (const Vec2 way : {Vec2(0, -1), Vec2(0, 1), Vec2(1, 0), Vec2(-1, 0), Vec2(1, -1), Vec2(-1, -1),
                               Vec2(1, 0.4), Vec2(-1, 0.4), Vec2(1, -0.4), Vec2(-1, -0.4)})
            try_along(way);
        return found_;
    }

private:
    static constexpr double step = 15;

    /// The share of its room that a turn lacks.
    double lack_from(const Vec3& head, const Vec2& turn) const {
        const Vec3 way = direction(turn);
        const double room = line_.roomy_length(way);
        return room > 0 ? 1 - line_.open_length(head, way, room) / room : 0;
    }
    /// Sliding undoes what a hand on the mouse is doing, so then it is the last resort. Changing sides costs too.
    double cost_of(const Vec2& turn) const {
        const double slide_cost = context_.state.look.is_in_hand() ? 4 : 1.2;
        return std::abs(turn.x) * slide_cost + std::abs(turn.y) +
               2 * glm::distance(turn, context_.state.avoidance.escape.value);
    }
    /// Returns whether it has all its room.
    bool consider(const Vec2& turn) {
        constexpr double degrees_for_room_now = 3000;
        constexpr double degrees_for_room_soon = 600;
        double cost = cost_of(turn);
        const double plain = cost;
        if (cost < least_)
            cost += lack_from(line_.head(), turn) * degrees_for_room_now;
        if (cost < least_ && head_soon_ != line_.head())
            cost += lack_from(head_soon_, turn) * degrees_for_room_soon;
        if (cost >= least_)
            return false;
        least_ = cost;
        found_ = turn;
        return cost == plain;
    }
    void try_along(const Vec2& way) {
        const AvoidanceParams& p = context_.params.avoid;
        const auto turn_at = [&](double degrees) {
            return line_.limited({clamp_length(way.x * degrees, p.slide), clamp_length(way.y * degrees, p.rise)});
        };
        for (double degrees = step; degrees < 200 && turn_at(degrees) != turn_at(degrees - step); degrees += step) {
            if (!consider(turn_at(degrees)))
                continue;
            // Halving the last step makes the answer move smoothly as the body does.
            for (double part = step / 2; part > 0.5; part /= 2) {
                const Vec2 less = turn_at(degrees - part);
                degrees -= lack_from(line_.head(), less) + lack_from(head_soon_, less) == 0 ? part : 0;
            }
            found_ = turn_at(degrees);
            return;
        }
    }

    const RigContext& context_;
    const SightLine& line_;
    double swing_;
    Vec3 head_soon_;
    Vec2 found_{0};
    double least_ = std::numeric_limits<double>::infinity();
};

} // namespace

void escape_tight_place(const RigContext& context, const SightLine& line, double swing, const Vec3& head_soon) {
    constexpr double fastest_turn = 720;
    constexpr int parts = 4;
    Smoothed<Vec2>& escape = context.state.avoidance.escape;
    EscapeSearch search(context, line, swing, head_soon);
    const Vec2 goal = search.best();
    if (context.dt == 0) {
        escape = {goal};
        return;
    }
    const auto is_too_near = [&](const Vec2& turn) {
        const Vec3 way = search.direction(turn);
        return line.clear_length(line.head(), way, line.least_length(way)) < line.least_length(way);
    };
    // It comes back more gently than it goes, and never by way of a place with no room.
    const Vec2 before = escape.value;
    const bool returning = glm::length(goal) < glm::length(before);
    smooth(escape, goal, {Law::spring, context.params.avoid.turn_time * (returning ? 2.5 : 1)}, context.dt);
    if (escape.value == goal || !is_too_near(escape.value))
        return;
    if (!is_too_near(before)) {
        escape = {before};
        return;
    }
    for (int part = 0; part < parts && (part == 0 || is_too_near(escape.value)); ++part)
        escape.value = move_toward(before, goal, fastest_turn * context.dt * (part + 1) / parts);
}

} // namespace feelbench
