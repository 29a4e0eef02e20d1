#pragma once

#include "core/motion/motion_params.h"

namespace feelbench {

/// Brings `velocity` toward `wanted` for `dt` seconds, by the model that `params` names.
void approach_velocity(const MoveParams& params, const Vec2& wanted, bool grounded, double dt,
                       Smoothed<Vec2>& velocity);

} // namespace feelbench
