#pragma once

#include "core/analysis/metrics.h"

namespace feelbench {

/// The outcomes of a preset's first group of agents, each played on a small course of its own.
std::vector<Metric> agent_metric_rows();

/// The preset that is being measured.
const Preset& preset_of(const MetricMoves& moves);

} // namespace feelbench
