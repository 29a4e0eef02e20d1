#pragma once

#include "core/kernel/moves/motion_params.h"

namespace feelbench {

/// What the stick asks of a ground model, and where the body is.
struct Drive {
    Vec2 wanted{0};
    double tilt = 1; ///< of the stick, from 0 to 1
    bool grounded = true;
    Vec2 wall{0}; ///< the normal of a wall that the body is against, or zero
    double acceleration_gain = 1;
    double turning_gain = 1;
    WrittenLaw law;
};

/// Brings `velocity` toward the wanted one for `dt` seconds, by the model that `params` names.
void approach_velocity(const MoveParams& params, const Drive& drive, double dt, Smoothed<Vec2>& velocity);

} // namespace feelbench
