#pragma once

#include "core/sim/step.h"
#include "core/sim/tape.h"

namespace feelbench {

/// Plays a tape from the start, and shows `watch` the first state and the one after each tick. Returns the last.
State run_tape(const Preset& preset, const World& world, const Tape& tape,
               const std::function<void(const State&)>& watch = {});

} // namespace feelbench
