#pragma once

#include "core/kernel/math/smoothing.h"

namespace feelbench {

struct RailParams {
    Vec3 start{9, 4, 5};
    Vec3 end{9, 4, -25};
    double bend = 0;
    double lead = 0;
    Smoothing smoothing{Law::spring, 0.3};

    bool operator==(const RailParams&) const = default;
};

struct RailMemory {
    Smoothed<double> along; ///< metres from its start

    bool operator==(const RailMemory&) const = default;
};

} // namespace feelbench
