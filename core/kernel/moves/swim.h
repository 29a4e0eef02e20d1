#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct SwimParams {
    bool enabled = false;
    double speed = 3;
    double sprint_scale = 1.5;
    double drag = 4;
    double float_depth = 0.7;
    double rise_speed = 2.5;
    double dive_speed = 2.5;
    double jump_speed = 8.5;
    double jump_depth = 0.4;

    bool operator==(const SwimParams&) const = default;
};

} // namespace feelbench
