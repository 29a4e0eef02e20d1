#pragma once

#include "core/kernel/params/param.h"

namespace feelbench {

/// Values for some of a preset's keys.
using Settings = std::vector<std::pair<std::string, Value>>;

} // namespace feelbench
