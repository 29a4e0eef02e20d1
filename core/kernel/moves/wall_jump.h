#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct WallJumpParams {
    bool enabled = false;
    double up_speed = 7.5;
    double away_speed = 6;
    double steer_delay = 0.25;
    double reach = 0.2;
    double coyote_time = 0.1;
    bool same_wall = false;

    bool operator==(const WallJumpParams&) const = default;
};

struct WallJumpMemory {
    Vec2 normal{0};        ///< of the wall that it was last at
    double wall_left = 0;  ///< seconds for which that wall still counts
    double steer_left = 0; ///< until the stick acts again

    bool operator==(const WallJumpMemory&) const = default;
};

} // namespace feelbench
