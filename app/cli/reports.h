#pragma once

#include "app/cli/command.h"
#include "core/analysis/compare.h"
#include "core/analysis/goals.h"

// What the tuning commands print in common.
namespace feelbench::cli {

/// "1.225 m", or "never ends" for a move that does not end.
std::string metric_text(const Metric& metric, double value);
/// "jump_height: 1.225 m, wanted >= 2"
std::string goal_text(const MetricGoal& goal, double value);
/// As saved_goals(), naming the file in an error.
std::vector<MetricGoal> saved_goals_from(const Arguments& arguments, const Preset& preset);
/// A line for each parameter that differs.
std::string changes_text(const Preset& before, const Preset& after);
/// A line for each point compared.
std::string comparison_text(const TraceComparison& comparison);

/// The take that --tape and --level give, if there is a --tape.
std::optional<Playthrough> playthrough_from(const Arguments& arguments, const Preset& preset);

/// Prints `report`, then writes `preset` to --out if that was given. The report goes to the standard error if the
/// preset goes to the standard output.
void report_and_save(const Arguments& arguments, std::string_view report, const Preset* preset);

} // namespace feelbench::cli
