#include "core/runs/crowd_threads.h"

#include <omp.h>

namespace feelbench {
namespace {

/// Below about a millisecond of work, waking threads and waiting for them costs more than it saves.
bool worth_threads(const AgentGroup& group) {
    return group.count >= (group.mover == AgentMover::character ? 500 : 2000);
}

} // namespace

void step_all_agents(const PresetData& preset, const CrowdStep& step, std::vector<CrowdWorker>& workers) {
    for (int group = 0; group < std::ssize(preset.agents); ++group) {
        const std::span<const steering::Body> order = step.order(group);
        const int count = static_cast<int>(order.size());
        const int threads = worth_threads(preset.agents[group]) ? omp_get_max_threads() : 1;
        if (std::ssize(workers) < threads)
            workers.resize(threads);
        if (threads == 1) {
            for (const steering::Body& body : order)
                step.step_agent(body.id, workers.front());
            continue;
        }
        // Handed out in small batches, so that a thread which loses its core holds up little of the work.
#pragma omp parallel for schedule(dynamic, 128)
        for (int place = 0; place < count; ++place)
            step.step_agent(order[place].id, workers[omp_get_thread_num()]);
    }
}

} // namespace feelbench
