#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct WallRunParams {
    bool enabled = false;
    double speed = 8;
    double duration = 1.2;
    double gravity = 0.12;
    double min_speed = 4;
    double max_angle = 55;
    double reach = 0.25;
    double grace_time = 0.15;
    double jump_up_speed = 7;
    double jump_away_speed = 5;

    bool operator==(const WallRunParams&) const = default;
};

struct WallRunMemory {
    Vec2 normal{0}; ///< of the wall last run on, since the ground
    double time_left = 0;
    double grace_left = 0; ///< seconds for which it goes on without the wall or the stick

    bool operator==(const WallRunMemory&) const = default;
};

} // namespace feelbench
