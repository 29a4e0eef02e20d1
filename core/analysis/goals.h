#pragma once

#include "core/analysis/metrics.h"

namespace feelbench {

/// One value, or a range, that a metric should have.
struct MetricGoal {
    MetricGoal(const Metric* metric, double value) : MetricGoal(metric, value, value) {}
    MetricGoal(const Metric* metric, double min, double max) : metric(metric), min(min), max(max) {}

    const Metric* metric;
    double min;
    double max; ///< `largest_value` for no bound

    bool is_exact() const { return min == max; }
    /// One value is met within 0.2% or 0.002, and a time also within half a tick. A range is met only inside it.
    bool is_met_by(double value, double dt) const;
    /// "= 2", "<= 0.5", ">= 2" or "= 1.9..2.1", as parse_goal() reads it after the key.
    std::string range_text() const;
};

/// Takes "METRIC=V", "METRIC<=V", "METRIC>=V" or "METRIC=LOW..HIGH". Throws if it is none of them.
MetricGoal parse_goal(std::string_view text);

/// The goals that a preset keeps, with those for one metric made one. Throws, naming the key, if a metric is unknown
/// or a range is empty.
std::vector<MetricGoal> saved_goals(const Preset& preset);
/// In place of any that it has for that metric.
void save_goal(Preset& preset, const MetricGoal& goal);
void remove_goal(Preset& preset, const Metric& metric);
/// Narrows the goal for that metric, or adds one. Throws if nothing is left of the range.
void merge_goal(std::vector<MetricGoal>& goals, const MetricGoal& goal);

/// The keys that the solver leaves alone.
std::vector<std::string> kept_keys(const Preset& preset);
void set_kept(Preset& preset, std::string_view key, bool kept);

} // namespace feelbench
