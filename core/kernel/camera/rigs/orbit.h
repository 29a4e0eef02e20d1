#pragma once

#include "core/kernel/math/smoothing.h"

namespace feelbench {

struct OrbitParams {
    double height = 3;
    double min_height = 1;
    double max_height = 10;
    double height_sensitivity = 0.05;
    Smoothing eye_smoothing;

    bool operator==(const OrbitParams&) const = default;
};

struct OrbitMemory {
    Smoothed<Vec3> eye;
    double rise = 0; ///< what the mouse has added to the height

    bool operator==(const OrbitMemory&) const = default;
};

} // namespace feelbench
