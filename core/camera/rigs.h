#pragma once

#include "core/camera/camera.h"

namespace feelbench {

/// What a rig asks for, before collision.
struct Arm {
    Vec3 pivot{0};
    Vec3 start{0}; ///< the pivot, after shoulder and lift
    Vec3 eye{0};
    bool aims = false; ///< it looks at the pivot, not along the mouse's angles
};

/// Puts the rig's own memory at rest, on the subject.
void settle_rig(const CameraParams& params, const Subject& subject, CameraState& state);

/// Advances the rig's own memory: its angles, its zoom, and the follower or the orbit's eye.
void advance_rig(const CameraParams& params, const Subject& subject, double dt, CameraState& state, Report* report);

Arm arm_of(const CameraParams& params, const Subject& subject, const CameraState& state, Report* report);

} // namespace feelbench
