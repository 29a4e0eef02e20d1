#pragma once

#include "core/kernel/steering/crowd_step.h"

namespace feelbench {

/// How many threads share large crowds and the reach map. It is always 1 in a build without OpenMP.
int thread_count();
void set_thread_count(int count);

/// Steps every agent, sharing the large groups among threads. `workers` is working memory.
void step_all_agents(const PresetData& preset, const CrowdStep& step, std::vector<CrowdWorker>& workers);

} // namespace feelbench
