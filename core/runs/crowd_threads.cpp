#include "core/runs/crowd_threads.h"

#if defined(_OPENMP)
#include <omp.h>
#endif

namespace feelbench {
namespace {

/// Below about a millisecond of work, waking threads and waiting for them costs more than it saves.
bool worth_threads(const AgentGroup& group) {
    return group.count >= (group.mover == AgentMover::character || group.avoid_collisions ? 500 : 2000);
}

#if !defined(_OPENMP)
int omp_get_max_threads() {
    return 1;
}
int omp_get_thread_num() {
    return 0;
}
void omp_set_num_threads(int /*count*/) {}
#endif

} // namespace

int thread_count() {
    return omp_get_max_threads();
}

void set_thread_count(int count) {
    omp_set_num_threads(count);
}

void step_all_agents(const PresetData& preset, const CrowdStep& step, std::vector<CrowdWorker>& workers) {
    for (int group = 0; group < std::ssize(preset.agents); ++group) {
        const std::span<const steering::Body> order = step.order(group);
        const int count = static_cast<int>(order.size());
        const int threads = worth_threads(preset.agents[group]) ? thread_count() : 1;
        if (std::ssize(workers) < threads)
            workers.resize(threads);
        if (threads == 1) {
            step.step_agents(order, workers.front());
            continue;
        }
        // Handed out in small batches, so that a thread which loses its core holds up little of the work.
        constexpr int batch = 128;
#pragma omp parallel for schedule(dynamic)
        for (int first = 0; first < count; first += batch)
            step.step_agents(order.subspan(first, std::min(batch, count - first)), workers[omp_get_thread_num()]);
    }
}

} // namespace feelbench
