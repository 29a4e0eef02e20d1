#include "core/analysis/in_parallel.h"

#include <atomic>

namespace feelbench {

bool in_parallel(int count, const Progress& progress, const std::function<void(int)>& work) {
    std::atomic<bool> wanted = true;
    int done = 0;
#pragma omp parallel for schedule(dynamic)
    for (int index = 0; index < count; ++index) {
        if (!wanted)
            continue;
        work(index);
#pragma omp critical(in_parallel_progress)
        wanted = wanted && (!progress || progress(static_cast<double>(++done) / count));
    }
    return wanted;
}

} // namespace feelbench
