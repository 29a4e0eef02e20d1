#pragma once

#include "core/analysis/metrics.h"

namespace feelbench {

/// The outcomes of one group of agents, each played on a small course of its own. After the first group, their keys end
/// in the group's number. There are none for a number that no group can have.
std::span<const Metric> agent_metrics(int group);

/// Keeps the goals for each group with it, once the groups have been put in `order`, which lists their old places.
void move_agent_goals(const std::vector<int>& order, Preset& preset);

/// The preset that is being measured.
const Preset& preset_of(const MetricMoves& moves);

} // namespace feelbench
