#pragma once

#include "core/sim/preset.h"
#include "core/sim/state.h"

namespace feelbench {

/// Advances `state.animation` by the tick that `state.player` and `state.input` have just taken.
void animate_player(const Preset& preset, State& state);

} // namespace feelbench
