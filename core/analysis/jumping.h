#pragma once

#include "core/analysis/trial.h"

namespace feelbench {

enum class Press { held, tapped };

struct JumpMeasurement {
    double height = not_measured;
    double apex_time = not_measured;
    double air_time = not_measured; ///< to the instant of landing, which is between ticks
    double distance = not_measured;
};

/// One jump on flat ground, with the stick as in `input`.
JumpMeasurement play_jump(const Trial& from, Input input, Press press);

/// The same jump off a ledge, as (ahead, height) each tick, down to `drop` metres below the take-off.
std::vector<Vec2> jump_path(const Trial& from, Input input, Press press, double drop);

} // namespace feelbench
