#include "core/runs/run.h"

namespace feelbench {

State run_tape(const Preset& preset, const World& world, const Tape& tape,
               const std::function<void(const State&)>& watch) {
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    for (const std::int64_t ticks = tape.tick_count(preset.tick_rate);;) {
        if (watch)
            watch(state);
        if (state.tick >= ticks)
            return state;
        step(preset, world, next_input(tape, preset, state), state, scratch);
    }
}

} // namespace feelbench
