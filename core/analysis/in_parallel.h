#pragma once

#include "core/analysis/search.h"

namespace feelbench {

/// Calls `work` with each number below `count`, on several threads. Returns false if `progress` stopped it.
bool in_parallel(int count, const Progress& progress, const std::function<void(int)>& work);

} // namespace feelbench
