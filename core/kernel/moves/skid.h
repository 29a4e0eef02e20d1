#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct SkidParams {
    bool enabled = false;
    double min_speed = 3.5;
    double min_angle = 135;
    double braking = 28;
    double exit_speed = 3;
    double jump_scale = 1;
    double grace_time = 0.1;

    bool operator==(const SkidParams&) const = default;
};

struct SkidMemory {
    Vec2 direction{0};    ///< in which it last went fast
    double fast_left = 0; ///< seconds for which that still counts
    bool stopped = false;

    bool operator==(const SkidMemory&) const = default;
};

} // namespace feelbench
