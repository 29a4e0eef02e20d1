#include "core/analysis/limits.h"

namespace feelbench {
namespace {

constexpr double block_size = 2000;

/// A block whose top is at `top`, from `start` to `end` metres ahead of the body.
Solid block_ahead(const Trial& trial, double start, double end, double top = 0) {
    constexpr double depth = 100;
    const Vec3& feet = trial.body().position;
    return {.center = {feet.x, (top - depth) / 2, feet.z - (start + end) / 2},
            .size = {block_size, top + depth, end - start}};
}

/// The largest value that `works`, given that `low` does and that `high` does not.
double bisect_largest(double low, double high, double precision, const std::function<bool(double)>& works) {
    while (high - low > precision) {
        const double middle = (low + high) / 2;
        (works(middle) ? low : high) = middle;
    }
    return low;
}

/// Straight ahead, for a ledge that is `rise` above the start.
void tick_flight(Trial& trial, Flight& flight, double rise) {
    const Vec3& feet = trial.body().position;
    const Intent intent = flight.next(trial.params(), trial.body(), {feet.x, rise, feet.z - largest_value});
    trial.tick({.move = {0, intent.push.y > 0 ? -1 : 1},
                .jump = intent.jump,
                .run = intent.run,
                .dash = intent.dash,
                .crouch = intent.crouch});
}

/// Whether it comes to stand on the second solid, whose top is at `rise`.
bool lands_on_far_block(Trial& trial, const Technique& technique, double rise, double seconds) {
    Flight flight(technique, trial.dt());
    bool has_jumped = false;
    for (const double end = trial.time() + seconds; trial.time() < end && !trial.timed_out();) {
        // A ledge that is always out of reach makes it use every move.
        tick_flight(trial, flight, largest_value);
        has_jumped = has_jumped || trial.body().events.jumped;
        if (trial.grounded() && (trial.body().ground.solid == 1 || has_jumped))
            return trial.body().ground.solid == 1;
        if (flight.is_lost(trial.params(), trial.body(), std::min(rise, 0.0)))
            return false;
    }
    return false;
}

double seconds_to_climb(const CharacterParams& params) {
    return (params.wall_jump.enabled ? 2 : 0.5) +
           (params.mantle.enabled ? params.mantle.hang_time + 3 * params.mantle.duration : 0);
}

/// Each adds a move to those before it.
std::vector<Technique> long_jump_techniques(const CharacterParams& params, bool run) {
    std::vector<Technique> all{{.run = run}};
    const auto add = [&](Technique technique, std::initializer_list<double> shares_of_landing_speed) {
        for (const double share : shares_of_landing_speed) {
            technique.fall_speed = share * params.jump.speed * std::sqrt(params.jump.fall_gravity);
            all.push_back(technique);
            if (!technique.air_jumps && !technique.air_dash)
                break;
        }
    };
    const std::initializer_list<double> timings{0, 0.45, 0.65, 0.8, 0.92, 1.05, 1.2};
    Technique most = all.front();
    if (most.air_jumps = params.jump.air_jumps > 0; most.air_jumps)
        add(most, timings);
    if (most.air_dash = params.dash.mode == DashMode::burst; most.air_dash)
        add(most, timings);
    for (const Technique::Boost boost : {Technique::Boost::slide, Technique::Boost::dash}) {
        Technique boosted = most;
        boosted.boost = boost;
        if (params.jump.speed > 0 && (boost == Technique::Boost::dash ? most.air_dash : params.ground_slide.enabled))
            add(boosted, timings);
    }
    if (most.glide = params.glide.enabled; most.glide) {
        add(most, {0, 0.45, 0.8});
        most.boost = Technique::Boost::dash;
        if (most.air_dash && params.jump.speed > 0)
            add(most, {0, 0.45, 0.8});
    }
    return all;
}

Input fastest_input(const Trial& standing) {
    const CharacterParams& params = standing.params();
    const bool run = full_speed(params, true) > full_speed(params, false);
    return {.move = {0, 1}, .run = run, .dash = run && params.dash.mode == DashMode::held};
}

} // namespace

double LongJump::reach(double rise) const {
    const double height = rise - grab;
    const auto last = std::find_if(path.rbegin(), path.rend(), [&](const Vec2& point) { return point.y >= height; });
    if (last == path.rend() || path.size() < 2)
        return -1;
    // Below its end, the path is taken to go straight on.
    const auto above = last == path.rbegin() ? last + 1 : last;
    const Vec2 step = above[-1] - *above;
    return std::max(above->x + (step.y < 0 ? step.x * (height - above->y) / step.y : 0), 0.0);
}

LongJumps::LongJumps(const Trial& standing, double drop)
    : input_(fastest_input(standing)), run_up_(play_run_up(standing, input_)) {
    const Trial& moving = run_up_.moving;
    if (moving.timed_out())
        return;
    const CharacterParams& params = moving.params();
    const double stride = std::max(moving.forward_speed() * moving.dt(), 1e-4);
    // The press is on a fixed tick, and the edge is moved back for as long as that press still works.
    const double lateness = std::min(params.jump.coyote_time, 1.0);
    const int ticks = static_cast<int>(std::min(lateness / moving.dt() + params.body.radius / stride, 500.0)) + 3;
    std::array<std::optional<double>, 3> edges;
    const std::vector<Technique> techniques = long_jump_techniques(params, input_.run);
    for (const Technique& technique : techniques) {
        std::optional<double>& edge = edges.at(static_cast<std::size_t>(technique.boost));
        if (!edge)
            edge = latest_edge(technique, ticks);
        // The body sinks after the edge, and where height is worth more than that head start it jumps at the edge.
        const bool has_head_start = *edge < (ticks - 1) * stride;
        if (!add(technique, ticks, *edge, drop) || (has_head_start && !add(technique, ticks, ticks * stride, drop))) {
            jumps_.clear();
            return;
        }
    }
    // One that falls short may still jump off the far wall, and come back to it higher up.
    for (LongJump kicking : params.wall_jump.enabled ? jumps_ : std::vector<LongJump>{}) {
        if (!differ_only_in_timing(kicking.technique, techniques.back()))
            continue;
        kicking.technique.walls = Technique::Walls::kick;
        kicking.grab += square(params.wall_jump.up_speed) / (2 * std::max(params.jump.gravity, 1.0));
        jumps_.push_back(std::move(kicking));
    }
}

Trial LongJumps::run_to_edge(int ticks, double edge, double gap, double rise) const {
    Trial trial = run_up_.moving;
    trial.replace_level(
        {block_ahead(trial, -block_size, edge), block_ahead(trial, edge + gap, edge + gap + block_size, rise)});
    for (int tick = 0; tick < ticks; ++tick)
        trial.tick(input_);
    return trial;
}

double LongJumps::latest_edge(const Technique& technique, int ticks) const {
    const Trial& moving = run_up_.moving;
    const double pressed_at = ticks * moving.forward_speed() * moving.dt();
    const int lead = boost_ticks(moving.params(), technique, moving.dt());
    const double boosted = lead * moving.dt() * (moving.params().dash.speed + moving.forward_speed());
    return pressed_at - bisect_largest(-boosted, pressed_at, 2e-4, [&](double past_edge) {
               Trial trial = run_to_edge(ticks, pressed_at - past_edge, block_size, 0);
               Flight flight(technique, trial.dt());
               for (int tick = 0; tick <= lead; ++tick)
                   tick_flight(trial, flight, 0);
               return trial.body().events.jumped && trial.body().motion.jump.air_jumps_used == 0;
           });
}

bool LongJumps::add(const Technique& technique, int ticks, double edge, double drop) {
    Trial trial = run_to_edge(ticks, edge, block_size, 0);
    const MantleParams& mantle = trial.params().mantle;
    LongJump jump{
        technique, ticks, edge, {{trial.ahead() - edge, trial.height()}}, mantle.enabled ? mantle.reach : 0.05};
    Flight flight(technique, trial.dt());
    while (!flight.is_lost(trial.params(), trial.body(), -drop) && !trial.timed_out()) {
        tick_flight(trial, flight, largest_value);
        jump.path.emplace_back(trial.ahead() - edge, trial.height());
        if (trial.body().events.landed || (trial.grounded() && trial.forward_speed() < 1e-3))
            break;
    }
    jumps_.push_back(std::move(jump));
    return !trial.timed_out() || trial.height() < 0;
}

const LongJump* LongJumps::furthest(double rise) const {
    const auto best = std::ranges::max_element(jumps_, {}, [&](const LongJump& jump) { return jump.reach(rise); });
    return best == jumps_.end() || best->reach(rise) < 0 ? nullptr : &*best;
}

double LongJumps::widest_gap(double rise, int early, double precision) const {
    const Trial& moving = run_up_.moving;
    const CharacterParams& params = moving.params();
    const double stride = moving.forward_speed() * moving.dt();
    // A round foot may still get it up from a little below the ledge.
    const auto too_wide = [&](const LongJump* jump) {
        const double reach = jump->reach(rise - params.body.radius - params.body.step_height);
        return reach < 0 ? -1
                         : reach + 1.5 * params.body.radius + params.body.skin + 0.05 +
                               (params.mantle.enabled ? params.mantle.grab_distance : 0);
    };
    std::vector<const LongJump*> ranked;
    ranked.reserve(jumps_.size());
    for (const LongJump& jump : jumps_)
        ranked.push_back(&jump);
    std::ranges::stable_sort(ranked, std::greater{}, too_wide);

    double widest = -1;
    for (const LongJump* jump : ranked)
        // The best press may come a little before the one that was flown.
        for (const int ticks : {0, 1, 2, 4}) {
            const auto crosses_from = [&](int earlier, double gap) {
                Trial trial = run_to_edge(jump->press_tick, jump->edge + earlier * stride, gap, rise);
                return lands_on_far_block(trial, jump->technique, rise,
                                          std::ssize(jump->path) * moving.dt() + seconds_to_climb(params));
            };
            const auto crosses = [&](double gap) {
                return (early == 0 || crosses_from(ticks + early, gap)) && crosses_from(ticks, gap);
            };
            const double low = widest < 0 ? 0 : widest + precision;
            if (low < too_wide(jump) && (crosses(low) || (widest < 0 && rise <= 0)))
                widest = bisect_largest(low, too_wide(jump), precision, crosses);
        }
    return widest < 0 ? not_measured : widest;
}

double LongJumps::highest_ledge(double precision) const {
    const Trial& moving = run_up_.moving;
    if (jumps_.empty())
        return not_measured;
    const CharacterParams& params = moving.params();
    const Technique straight_up{.run = input_.run, .air_jumps = true};
    Trial unhindered = moving;
    Flight flight(straight_up, moving.dt());
    Vec2 apex(0);
    do {
        tick_flight(unhindered, flight, largest_value);
        if (unhindered.height() > apex.y)
            apex = {unhindered.ahead(), unhindered.height()};
    } while (!unhindered.grounded() && !unhindered.timed_out());
    if (unhindered.timed_out() || (params.wall_jump.enabled && params.wall_jump.same_wall))
        return not_measured;

    const double touching = params.body.radius + params.body.skin + 0.01;
    const auto highest_with = [&](const Technique& technique, double face, double bonus) {
        const double too_high = apex.y + bonus + params.body.radius + params.body.step_height + jumps_[0].grab + 0.1;
        return bisect_largest(0, too_high, precision, [&](double height) {
            Trial trial = moving;
            trial.replace_level({block_ahead(trial, -block_size, block_size),
                                 block_ahead(trial, std::max(face, touching), block_size, height)});
            return lands_on_far_block(trial, technique, height, 2 * unhindered.time() + seconds_to_climb(params));
        });
    };
    const double highest = highest_with(straight_up, apex.x, 0);
    if (!params.wall_jump.enabled)
        return highest;
    Technique kicking = straight_up;
    kicking.walls = Technique::Walls::kick;
    return std::max(highest, highest_with(kicking, 0, square(params.wall_jump.up_speed) / params.jump.gravity));
}

} // namespace feelbench
