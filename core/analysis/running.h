#pragma once

#include "core/analysis/trial.h"

// Moves on the ground. A time falls between ticks, so that it changes smoothly as a parameter does.
namespace feelbench {

inline constexpr Input stick_forward{.move = {0, 1}};
inline constexpr Input stick_running{.move = {0, 1}, .run = true};

struct RunUp {
    Trial moving; ///< at top speed, and marked there
    double top_speed = not_measured;
    double time_to_90 = not_measured;
};

struct Stopping {
    double distance = not_measured;
    double time = not_measured;
};

RunUp play_run_up(const Trial& standing, const Input& input);
Stopping play_stop(const Trial& moving);
/// Seconds.
double play_reversal(const Trial& moving);
/// Metres.
double play_turn(const Trial& moving);
double play_dash(const Trial& moving);

} // namespace feelbench
