#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct ClimbParams {
    bool enabled = false;
    double speed = 2.5;
    double down_speed = 3.5;
    double side_speed = 1.2;
    double reach = 0.25;
    double max_angle = 55;
    double jump_up_speed = 5;
    double jump_away_speed = 4;
    double regrab_time = 0.35;

    bool operator==(const ClimbParams&) const = default;
};

struct ClimbMemory {
    Vec2 normal{0};       ///< of the wall
    double wait_left = 0; ///< until it can take hold again

    bool operator==(const ClimbMemory&) const = default;
};

} // namespace feelbench
