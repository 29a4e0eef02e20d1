#pragma once

#include "core/kernel/steering/crowd_step.h"

namespace feelbench {

/// Steps every agent, sharing the large groups among threads. `workers` is working memory.
void step_all_agents(const PresetData& preset, const CrowdStep& step, std::vector<CrowdWorker>& workers);

} // namespace feelbench
