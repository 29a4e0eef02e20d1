#include "core/analysis/solve.h"

#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// Most metrics are powers of their solve keys, so on this nearly logarithmic scale they are nearly straight lines.
double on_log_scale(double value) {
    return std::asinh(value / 0.1);
}

std::vector<double> measure_goals(const Preset& preset, std::span<const MetricGoal> goals, const Playthrough* take) {
    std::vector<const Metric*> wanted;
    for (const MetricGoal& goal : goals)
        wanted.push_back(goal.metric);
    return measure(preset, wanted, take);
}

/// Makes a smoothing's amount count, with as little change of feel as can be.
void enable_key(Preset& preset, std::string_view key) {
    MoveParams& move = preset.character.move;
    if (key == "move.stop_smoothing.amount" && move.model == GroundModel::smoothing && !move.separate_stop) {
        move.separate_stop = true;
        move.stop_smoothing = move.smoothing;
    }
    for (const ParamSmoothing& smoothing : parameters(preset).smoothings)
        if (smoothing.applies && smoothing.field->law == Law::instant && smoothing.key + ".amount" == key)
            *smoothing.field = {Law::half_life, 0};
}

bool key_applies(Preset& preset, std::string_view key) {
    const ParamTable table = parameters(preset);
    const Param* param = table.find(key); // a preset with no agents lacks their keys
    return param && param->applies;
}

/// Up to `most` solve keys for each goal. The goals with fewest solve keys choose first, so none is left without.
std::vector<std::string> choose_keys(Preset& preset, std::span<const MetricGoal> goals, std::size_t most) {
    std::vector<MetricGoal> order(goals.begin(), goals.end());
    std::ranges::stable_sort(order, {}, [](const MetricGoal& goal) { return goal.metric->solve_keys.size(); });
    const std::vector<std::string> kept = kept_keys(preset);
    std::vector<std::string> keys;
    for (const MetricGoal& goal : order) {
        const std::size_t before = keys.size();
        for (const std::string_view solve_key : goal.metric->solve_keys) {
            if (keys.size() - before == most || std::ranges::count(keys, solve_key) > 0 ||
                std::ranges::count(kept, solve_key) > 0)
                continue;
            enable_key(preset, solve_key);
            if (key_applies(preset, solve_key))
                keys.emplace_back(solve_key);
        }
    }
    return keys;
}

/// Undoes each unlocking that came to nothing.
void disable_unused_keys(Preset& solved, Preset original) {
    MoveParams& move = solved.character.move;
    const ParamTable after = parameters(solved);
    const ParamTable before = parameters(original);
    for (std::size_t index = 0; index < after.smoothings.size(); ++index)
        if (const Smoothing& was = *before.smoothings[index].field; was.law == Law::instant)
            if (Smoothing& now = *after.smoothings[index].field; now.amount == 0)
                now = was;
    if (!original.character.move.separate_stop && move.stop_smoothing == move.smoothing) {
        move.separate_stop = false;
        move.stop_smoothing = original.character.move.stop_smoothing;
    }
}

/// What the search aims for: a little inside a bound, so that rounding leaves it met, but never past where it is.
Range aim_of(const MetricGoal& goal, double start) {
    const auto margin = [&](double bound) { return std::min(0.001 + 0.001 * bound, (goal.max - goal.min) / 2); };
    const Range inside{goal.min > 0 ? goal.min + margin(goal.min) : 0, goal.max - margin(goal.max)};
    const bool is_met = start >= goal.min && start <= goal.max;
    return is_met ? Range{std::min(inside.min, start), std::max(inside.max, start)} : inside;
}

std::vector<std::string> oddities(const Preset& before, const Preset& after) {
    const MoveParams& was = before.character.move;
    const MoveParams& now = after.character.move;
    if (now.walk_speed <= now.run_speed || was.walk_speed > was.run_speed)
        return {};
    return {fmt::format("walking ({:.3g} m/s) is now faster than running ({:.3g} m/s)", now.walk_speed, now.run_speed)};
}

} // namespace

Solved solve(const Preset& preset, std::span<const MetricGoal> goals, std::span<const std::string> keys,
             const Playthrough* take, const Progress& progress) {
    for (const MetricGoal& goal : goals)
        if (!goal.metric->applies(preset))
            throw Error(fmt::format("{}: {}", goal.metric->key, why_not_measured(*goal.metric)));
    check_variables(preset, keys);
    for (const std::string& key : kept_keys(preset))
        if (std::ranges::count(keys, key) > 0)
            throw Error(fmt::format("{}: it is to be varied, and also to be left alone", key));
    const Numbers start = measure_goals(preset, goals, take);
    const auto is_met = [&](const MetricGoal& goal, double value) { return goal.is_met_by(value, preset.dt()); };
    if (std::ranges::equal(goals, start, is_met))
        return {.preset = preset, .reached = start, .varied = {keys.begin(), keys.end()}};
    const auto residuals = [&](const Preset& candidate) {
        Numbers values = measure_goals(candidate, goals, take);
        for (std::size_t i = 0; i < goals.size(); ++i) {
            const Range aim = aim_of(goals[i], start[i]);
            values[i] = on_log_scale(values[i]) - on_log_scale(std::min(std::max(values[i], aim.min), aim.max));
        }
        return values;
    };
    const Objective objective{residuals, 1e-4};
    Solved solved{.preset = search_parameters(preset, keys, objective, progress), .varied = {keys.begin(), keys.end()}};
    solved.reached = measure_goals(solved.preset, goals, take);
    for (std::size_t i = 0; i < goals.size(); ++i)
        if (!goals[i].is_met_by(solved.reached[i], solved.preset.dt()))
            solved.missed.push_back(goals[i]);
    if (!solved.missed.empty())
        solved.without_effect = keys_without_effect(solved.preset, keys, objective);
    solved.warnings = oddities(preset, solved.preset);
    return solved;
}

Solved solve_choosing_keys(const Preset& preset, std::span<const MetricGoal> goals, const Playthrough* take,
                           const Progress& progress) {
    const auto attempt = [&](std::span<const MetricGoal> served, std::size_t keys_each, const Progress& part) {
        Preset unlocked = preset;
        const std::vector<std::string> keys = choose_keys(unlocked, served, keys_each);
        Solved solved = solve(unlocked, goals, keys, take, part);
        disable_unused_keys(solved.preset, preset);
        return solved;
    };
    // A range that is met may well stay so, and gets no key at first.
    std::vector<MetricGoal> demanding(goals.begin(), goals.end());
    std::erase_if(demanding, [&](const MetricGoal& goal) {
        return !goal.is_exact() && goal.is_met_by(measure(preset, *goal.metric, take), preset.dt());
    });
    const Solved narrow = attempt(demanding, 1, part_of(progress, 0, 0.4));
    return narrow.missed.empty() ? narrow
                                 : attempt(goals, std::numeric_limits<std::size_t>::max(), part_of(progress, 0.4, 1));
}

Conflict find_conflict(const Preset& preset, std::span<const MetricGoal> goals, std::span<const std::string> keys,
                       const Playthrough* take, const Progress& progress) {
    const std::vector<std::string> kept = keys.empty() ? kept_keys(preset) : std::vector<std::string>{};
    const auto trials = static_cast<double>(goals.size() + kept.size());
    int done = 0;
    const auto can_meet = [&](const Preset& start, std::span<const MetricGoal> some) {
        const Progress part = part_of(progress, done / trials, (done + 1) / trials);
        ++done;
        return (keys.empty() ? solve_choosing_keys(start, some, take, part) : solve(start, some, keys, take, part))
            .missed.empty();
    };
    Conflict conflict{{goals.begin(), goals.end()}};
    for (auto index = std::ssize(goals) - 1; index >= 0 && conflict.goals.size() > 1; --index) {
        std::vector<MetricGoal> others = conflict.goals;
        others.erase(others.begin() + index);
        if (!can_meet(preset, others))
            conflict.goals = others;
    }
    for (const std::string& key : kept) {
        const auto is_solved_by = [&](const MetricGoal& goal) {
            return std::ranges::count(goal.metric->solve_keys, key) > 0;
        };
        Preset freed = preset;
        set_kept(freed, key, false);
        if (std::ranges::any_of(conflict.goals, is_solved_by) && can_meet(freed, conflict.goals))
            conflict.kept.push_back(key);
    }
    return conflict;
}

std::vector<std::string> applicable_solve_keys(const Preset& preset, const Metric& metric) {
    Preset copy = preset;
    std::vector<std::string> keys;
    for (const std::string_view solve_key : metric.solve_keys)
        if (key_applies(copy, solve_key))
            keys.emplace_back(solve_key);
    return keys;
}

std::vector<Vec2> sweep(const Preset& preset, const std::string& key, Range range, int count, const Metric& metric,
                        const Playthrough* take, const Progress& progress) {
    check_variables(preset, {&key, 1});
    Preset varied = preset;
    const Param param = parameters(varied).at(key);
    std::vector<Vec2> points;
    for (int index = 0; index < count && (!progress || progress(static_cast<double>(index) / count)); ++index) {
        double value = std::lerp(range.min, range.max, index / std::max(count - 1.0, 1.0));
        value = param.kind == Param::Kind::integer ? std::round(value) : value;
        if (!points.empty() && points.back().x == value)
            continue;
        const bool valid = value >= param.valid.min && value <= param.valid.max;
        if (valid)
            set_param(param, value);
        const bool usable = valid && !find_divergence(varied);
        points.emplace_back(value, usable ? measure(varied, metric, take) : std::numeric_limits<double>::quiet_NaN());
    }
    return points;
}

} // namespace feelbench
