#pragma once

#include "core/kernel/math/smoothing.h"

namespace feelbench {

struct FollowerParams {
    double tail_height = 0.5;
    Smoothing tail_smoothing{Law::half_life, 0.5};
    bool keep_distance = true;

    bool operator==(const FollowerParams&) const = default;
};

struct FollowerMemory {
    Smoothed<Vec3> position;

    bool operator==(const FollowerMemory&) const = default;
};

} // namespace feelbench
