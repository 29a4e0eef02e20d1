#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct MantleParams {
    bool enabled = false;
    double reach = 1.9;
    double grab_distance = 0.25;
    double max_angle = 60;
    double max_rise_speed = 2.5;
    bool hang = true;
    double hang_time = 0.15;
    double shimmy_speed = 1.2;
    double duration = 0.45;
    double exit_speed = 2;
    double regrab_time = 0.35;

    bool operator==(const MantleParams&) const = default;
};

struct MantleMemory {
    /// In the frame of its solid, so that they go where it goes.
    Vec3 edge{0};
    Vec3 normal{0};
    int solid = -1;
    bool climbing = false;
    bool done = false;
    double progress = 0;  ///< from 0 at a full hang to 1 on top
    double time = 0;      ///< in the hang, or in the climb
    double wait_left = 0; ///< until it can take hold again

    bool operator==(const MantleMemory&) const = default;
};

} // namespace feelbench
