#pragma once

#include "core/runs/preset.h"

namespace feelbench {

/// Agents are only scenery if they are the companion that work starts with, or targets to lock on to.
bool is_about_agents(const Preset& preset);

} // namespace feelbench
