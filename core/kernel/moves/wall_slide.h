#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct WallSlideParams {
    bool enabled = false;
    double speed = 2.5;
    double braking = 80;
    double reach = 0.1;
    double stick_time = 0.12;

    bool operator==(const WallSlideParams&) const = default;
};

struct WallSlideMemory {
    double stick_left = 0; ///< seconds for which it stays without a push

    bool operator==(const WallSlideMemory&) const = default;
};

} // namespace feelbench
