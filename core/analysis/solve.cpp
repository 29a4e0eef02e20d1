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
    return parameters(preset).at(key).applies;
}

/// Up to `most` solve keys for each goal. The goals with fewest solve keys choose first, so none is left without.
std::vector<std::string> choose_keys(Preset& preset, std::span<const MetricGoal> goals, std::size_t most) {
    std::vector<MetricGoal> order(goals.begin(), goals.end());
    std::ranges::stable_sort(order, {}, [](const MetricGoal& goal) { return goal.metric->solve_keys.size(); });
    std::vector<std::string> keys;
    for (const MetricGoal& goal : order) {
        const std::size_t before = keys.size();
        for (const std::string_view solve_key : goal.metric->solve_keys) {
            if (keys.size() - before == most || std::ranges::count(keys, solve_key) > 0)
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

} // namespace

MetricGoal parse_goal(std::string_view text) {
    const auto equals = text.find('=');
    if (equals == std::string_view::npos)
        throw Error(fmt::format("{}: expected METRIC=VALUE, such as jump_height=2", excerpt(text)));
    const Metric& metric = metric_named(trimmed(text.substr(0, equals)));
    try {
        // A goal is typed as a parameter is, and no metric is negative.
        double value = 0;
        const Param row{.unit = metric.unit, .valid = not_negative, .field = &value};
        set_param(row, parse_value(row, text.substr(equals + 1)));
        return {&metric, value};
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", metric.key, error.what()));
    }
}

bool meets(const MetricGoal& goal, double value, double dt) {
    return std::abs(value - goal.value) <= std::max({0.002, 0.002 * goal.value, goal.metric->unit == "s" ? dt / 2 : 0});
}

Solved solve(const Preset& preset, std::span<const MetricGoal> goals, std::span<const std::string> keys,
             const Playthrough* take, const Progress& progress) {
    for (const MetricGoal& goal : goals)
        if (!goal.metric->applies(preset))
            throw Error(
                fmt::format("{}: its move is off; set {}.enabled first", goal.metric->key, goal.metric->move->name));
    const auto residuals = [&](const Preset& candidate) {
        Numbers values = measure_goals(candidate, goals, take);
        for (std::size_t i = 0; i < goals.size(); ++i)
            values[i] = on_log_scale(values[i]) - on_log_scale(goals[i].value);
        return values;
    };
    const Objective objective{residuals, 1e-4};
    Solved solved{.preset = search_parameters(preset, keys, objective, progress), .varied = {keys.begin(), keys.end()}};
    solved.reached = measure_goals(solved.preset, goals, take);
    for (std::size_t i = 0; i < goals.size(); ++i)
        if (!meets(goals[i], solved.reached[i], solved.preset.dt()))
            solved.missed.push_back(goals[i]);
    if (!solved.missed.empty())
        solved.without_effect = keys_without_effect(solved.preset, keys, objective);
    return solved;
}

Solved solve_choosing_keys(const Preset& preset, std::span<const MetricGoal> goals, const Playthrough* take,
                           const Progress& progress) {
    const auto attempt = [&](std::size_t levers_each, const Progress& part) {
        Preset unlocked = preset;
        const std::vector<std::string> keys = choose_keys(unlocked, goals, levers_each);
        Solved solved = solve(unlocked, goals, keys, take, part);
        disable_unused_keys(solved.preset, preset);
        return solved;
    };
    const Solved narrow = attempt(1, part_of(progress, 0, 0.4));
    return narrow.missed.empty() ? narrow : attempt(std::numeric_limits<std::size_t>::max(), part_of(progress, 0.4, 1));
}

std::vector<std::string> applicable_solve_keys(const Preset& preset, const Metric& metric) {
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    std::vector<std::string> keys;
    for (const std::string_view solve_key : metric.solve_keys)
        if (table.at(solve_key).applies)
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
