#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct GroundSlideParams {
    bool enabled = false;
    double min_speed = 4.5;
    double boost = 1.5;
    double boost_cooldown = 1;
    double friction = 5;
    double slope_pull = 1;
    double steering = 60;
    double end_speed = 2.5;
    double min_time = 0.25;
    double buffer_time = 0.15;

    bool operator==(const GroundSlideParams&) const = default;
};

struct GroundSlideMemory {
    double asked_left = 0;    ///< seconds for which a press of crouch can still start it
    double cooldown_left = 0; ///< until the next boost
    double time = 0;

    bool operator==(const GroundSlideMemory&) const = default;
};

} // namespace feelbench
