#pragma once

#include "core/analysis/goals.h"
#include "core/analysis/search.h"

namespace feelbench {

struct Solved {
    Preset preset;                  ///< the nearest that was found, if not every goal is met
    std::vector<double> reached;    ///< for each goal
    std::vector<MetricGoal> missed; ///< with the values that were wanted
    std::vector<std::string> varied;
    std::vector<std::string> without_effect; ///< of those varied; looked for only if a goal is missed
    std::vector<std::string> warnings;       ///< of what is odd about the result
};

/// Finds values for `keys` that give every goal. Goals that are all met change nothing. Throws if a key names no
/// number, or one that the preset tells the solver to leave alone.
Solved solve(const Preset& preset, std::span<const MetricGoal> goals, std::span<const std::string> keys,
             const Playthrough* take = nullptr, const Progress& progress = {});

/// The same, choosing what to vary: one solve key for each goal, and all their solve keys if that is not enough. It may
/// turn an instant smoothing into a half-life, and give stopping a smoothing of its own.
Solved solve_choosing_keys(const Preset& preset, std::span<const MetricGoal> goals, const Playthrough* take = nullptr,
                           const Progress& progress = {});

/// Why goals cannot be met.
struct Conflict {
    std::vector<MetricGoal> goals; ///< they cannot be met together, and without any one of them the rest can
    std::vector<std::string> kept; ///< keys that the solver leaves alone, any one of which would let it meet them
};

/// For goals that solve() misses, or solve_choosing_keys() if there are no `keys`. It prefers to blame the first.
Conflict find_conflict(const Preset& preset, std::span<const MetricGoal> goals, std::span<const std::string> keys = {},
                       const Playthrough* take = nullptr, const Progress& progress = {});

/// A metric's solve keys that act on `preset` as it is, likeliest first.
std::vector<std::string> applicable_solve_keys(const Preset& preset, const Metric& metric);

/// The metric with one parameter at each of `count` even steps across `range`, as (parameter, metric). The metric is
/// NaN where the parameter's value is refused or diverges.
std::vector<Vec2> sweep(const Preset& preset, const std::string& key, Range range, int count, const Metric& metric,
                        const Playthrough* take = nullptr, const Progress& progress = {});

} // namespace feelbench
