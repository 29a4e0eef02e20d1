#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct Agent {
    Vec3 position{0}; ///< its feet
    Vec3 velocity{0};
    double yaw = 0;
    double travelled = 0;       ///< metres since it was spawned
    double target_distance = 0; ///< as its last tick began
    double path_progress = -1;  ///< metres along its path, or negative until it has found the path
    int group = 0;
    int member = 0; ///< its own number in its group, which picks its start and its wander
    int id = 0;     ///< from 1; it is never changed, nor given to another agent of the crowd
    bool grounded = false;

    bool operator==(const Agent&) const = default;
};

} // namespace feelbench
