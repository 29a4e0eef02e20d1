#pragma once

#include "core/kernel/camera/camera.h"

namespace feelbench {

PivotState start_pivot(const Subject& subject);

/// Trails the subject: dead zone, look-ahead, lag and held height.
void follow_subject(const RigContext& context);

/// Where the camera takes the subject's feet to be.
inline Vec3 trailed_feet(const PivotState& state) {
    return to_3d(state.ground.value, state.height.value);
}

/// The point that the camera turns about or looks at, with the dip of a landing.
Vec3 pivot_point(const CameraParams& params, const PivotState& state);

/// The shake of a landing, in degrees of yaw (x) and pitch (y).
Vec2 landing_shake(const CameraParams& params, const PivotState& state);

} // namespace feelbench
