#include "core/analysis/goals.h"

#include "core/io/text.h"

#include <fmt/ranges.h>

#include <iterator>
#include <sstream>

namespace feelbench {
namespace {

void require_bound(const MetricGoal& goal) {
    if (goal.min <= 0 && goal.max >= largest_value)
        throw Error("it has no bound, so it cannot fail: give it a max, or a min above 0");
}

/// A bound is typed as a parameter is, and no metric is negative.
double parse_bound(const Metric& metric, std::string_view text) {
    double value = 0;
    const Param row{.unit = metric.unit, .valid = not_negative, .field = &value};
    set_param(row, parse_value(row, text));
    return value;
}

MetricGoal parse_range(const Metric& metric, std::string_view text) {
    if (text.starts_with('='))
        text = trimmed(text.substr(1));
    for (const std::string_view sign : {"<=", "<", "≤"})
        if (text.starts_with(sign))
            return {&metric, 0, parse_bound(metric, text.substr(sign.size()))};
    for (const std::string_view sign : {">=", ">", "≥"})
        if (text.starts_with(sign))
            return {&metric, parse_bound(metric, text.substr(sign.size())), largest_value};
    for (const std::string_view sign : {"..", " to ", "–"})
        if (const std::size_t at = text.find(sign); at != std::string_view::npos) {
            const MetricGoal goal(&metric, parse_bound(metric, text.substr(0, at)),
                                  parse_bound(metric, text.substr(at + sign.size())));
            if (goal.min > goal.max)
                throw Error("a range starts with its smaller number");
            return goal;
        }
    return {&metric, parse_bound(metric, text)};
}

} // namespace

bool MetricGoal::is_met_by(double value, double dt) const {
    const double slack = is_exact() ? std::max({0.002, 0.002 * min, metric->unit == "s" ? dt / 2 : 0}) : 1e-6;
    return value >= min - slack && value <= max + slack;
}

std::string MetricGoal::range_text() const {
    if (is_exact())
        return fmt::format("= {}", min);
    if (max >= largest_value)
        return fmt::format(">= {}", min);
    return min == 0 ? fmt::format("<= {}", max) : fmt::format("= {}..{}", min, max);
}

MetricGoal parse_goal(std::string_view text) {
    const auto sign = text.find_first_of("=<>");
    if (sign == std::string_view::npos)
        throw Error(
            fmt::format("{}: expected METRIC=VALUE, such as jump_height=2, or a bound with <= or >=", excerpt(text)));
    const Metric& metric = metric_named(trimmed(text.substr(0, sign)));
    try {
        const MetricGoal goal = parse_range(metric, text.substr(sign));
        require_bound(goal);
        return goal;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", metric.key, error.what()));
    }
}

void merge_goal(std::vector<MetricGoal>& goals, const MetricGoal& goal) {
    auto same = std::ranges::find(goals, goal.metric, &MetricGoal::metric);
    if (same == goals.end())
        same = goals.insert(same, goal);
    *same = {goal.metric, std::max(same->min, goal.min), std::min(same->max, goal.max)};
    if (same->min > same->max)
        throw Error(fmt::format("{} cannot be at least {} and at most {}", goal.metric->key, same->min, same->max));
}

std::vector<MetricGoal> saved_goals(const Preset& preset) {
    std::vector<MetricGoal> goals;
    for (std::size_t index = 0; index < preset.goals.size(); ++index)
        try {
            const OutcomeGoal& saved = preset.goals[index];
            const MetricGoal goal(&metric_named(saved.metric), saved.min, saved.max);
            require_bound(goal);
            merge_goal(goals, goal);
        } catch (const Error& error) {
            throw Error(fmt::format("goals.{}: {}", index, error.what()));
        }
    return goals;
}

void save_goal(Preset& preset, const MetricGoal& goal) {
    if (std::ranges::count(preset.goals, goal.metric->key, &OutcomeGoal::metric) == 0)
        preset.goals.push_back({std::string(goal.metric->key)});
    for (OutcomeGoal& saved : preset.goals)
        if (saved.metric == goal.metric->key)
            saved = {saved.metric, goal.min, goal.max, saved.extras};
}

void remove_goal(Preset& preset, const Metric& metric) {
    std::erase_if(preset.goals, [&](const OutcomeGoal& saved) { return saved.metric == metric.key; });
}

std::vector<std::string> kept_keys(const Preset& preset) {
    std::string text = preset.solver_keeps;
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), {}};
}

void set_kept(Preset& preset, std::string_view key, bool kept) {
    std::vector<std::string> keys = kept_keys(preset);
    std::erase(keys, key);
    if (kept)
        keys.emplace_back(key);
    preset.solver_keeps = fmt::format("{}", fmt::join(keys, " "));
}

} // namespace feelbench
