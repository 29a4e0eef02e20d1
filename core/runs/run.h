#pragma once

#include "core/runs/step.h"
#include "core/runs/tape.h"

namespace feelbench {

/// What the tape gives the tick that follows `state`.
inline Input next_input(const Tape& tape, const Preset& preset, const State& state) {
    return tape.tick_input(state.time, preset.dt(), state.input);
}

/// Plays a tape from the start, and shows `watch` the first state and the one after each tick. Returns the last.
State run_tape(const Preset& preset, const World& world, const Tape& tape,
               const std::function<void(const State&)>& watch = {});

} // namespace feelbench
