#pragma once

#include "core/motion/motion_params.h"

namespace feelbench {

/// Moves `axes` toward the stick's position, no faster than the key ramp allows.
void ramp_axes(const StickParams& params, const Vec2& stick, double dt, Vec2& axes);

/// Applies the dead zone, the response curve and normalising.
Vec2 shaped_axes(const StickParams& params, const Vec2& axes);

} // namespace feelbench
