#pragma once

#include "core/analysis/metrics.h"
#include "core/analysis/search.h"

namespace feelbench {

struct MetricGoal {
    const Metric* metric = nullptr;
    double value = 0;
};

/// Takes "METRIC=VALUE". Throws if it is not that.
MetricGoal parse_goal(std::string_view text);

struct Solved {
    Preset preset;                  ///< the nearest that was found, if not every goal is met
    std::vector<double> reached;    ///< for each goal
    std::vector<MetricGoal> missed; ///< with the values that were wanted
    std::vector<std::string> varied;
    std::vector<std::string> without_effect; ///< of those varied; looked for only if a goal is missed
};

/// Within 0.2% or 0.002, and for a time also within half a tick.
bool meets(const MetricGoal& goal, double value, double dt);

/// Finds values for `keys` that give every goal. Throws if a key names no number.
Solved solve(const Preset& preset, std::span<const MetricGoal> goals, std::span<const std::string> keys,
             const Playthrough* take = nullptr, const Progress& progress = {});

/// The same, choosing what to vary: one solve key for each goal, and all their solve keys if that is not enough. It may
/// turn an instant smoothing into a half-life, and give stopping a smoothing of its own.
Solved solve_choosing_keys(const Preset& preset, std::span<const MetricGoal> goals, const Playthrough* take = nullptr,
                           const Progress& progress = {});

/// A metric's solve keys that act on `preset` as it is, likeliest first.
std::vector<std::string> applicable_solve_keys(const Preset& preset, const Metric& metric);

/// The metric with one parameter at each of `count` even steps across `range`, as (parameter, metric). The metric is
/// NaN where the parameter's value is refused or diverges.
std::vector<Vec2> sweep(const Preset& preset, const std::string& key, Range range, int count, const Metric& metric,
                        const Playthrough* take = nullptr, const Progress& progress = {});

} // namespace feelbench
