#pragma once

#include "core/math/vectors.h"

namespace feelbench {

struct Agent {
    Vec3 position{0}; ///< its feet
    Vec3 velocity{0};
    double yaw = 0;
    double travelled = 0;       ///< metres since it was spawned
    double target_distance = 0; ///< as its last tick began
    double path_progress = -1;  ///< metres along its path, or negative until it has found the path
    int group = 0;
    bool grounded = false;

    bool operator==(const Agent&) const = default;
};

} // namespace feelbench
