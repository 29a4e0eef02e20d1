#pragma once

#include "core/runs/preset.h"

#include <algorithm>

namespace feelbench {

inline bool any_group_uses(const Preset& preset, Target target) {
    return std::ranges::any_of(preset.agents, [&](const AgentGroup& group) { return group.uses(target); });
}

} // namespace feelbench
