#pragma once

#include "core/kernel/formula/rule.h"
#include "core/kernel/math/report.h"
#include "core/kernel/math/smoothing.h"

namespace feelbench {

class Rows;
struct CameraParams;
struct CameraState;
struct Subject;

/// What a rig asks for, before the view is cleared.
struct Arm {
    Vec3 pivot{0};
    Vec3 start{0}; ///< the pivot, after shoulder and lift
    Vec3 eye{0};
    bool aims = false; ///< it looks at the pivot, not along the camera's angles
};

struct RigContext {
    const CameraParams& params;
    const Subject& subject;
    CameraState& state;
    double dt = 0; ///< 0 on a cut, when the rig must put its memory at rest
    Report* report = nullptr;
    const WrittenRules* rules = nullptr;

    WrittenLaw law() const { return {rules ? &rules->smoothing : nullptr, report}; }
};

/// A rig fills the first two stages of the camera's pipeline: where the eye is, and where it looks.
struct RigRow {
    std::string_view name;
    // Which of the shared controls and parameters it takes.
    bool outside = true; ///< the eye is out of the body, so it has a distance, lag and collision
    bool placed = false; ///< it stands where the designer put it, so it has no distance and no collision
    bool turns = true;   ///< with the mouse
    bool tilts = false;  ///< it takes the mouse's up and down, and rotation lag
    bool has_pitch = false;
    bool has_shoulder = false;
    bool has_lift = false;
    bool recenters = false;
    bool steers_by_view = false; ///< forward is where the picture faces, which the mouse alone does not decide

    void (*describe)(const Rows& rows, CameraParams& params) = nullptr;
    /// Takes what else it wants of the mouse, in counts. It runs before the character moves.
    void (*steer)(const CameraParams& params, const Vec2& counts, CameraState& state) = nullptr;
    Arm (*place)(const RigContext& context) = nullptr;
};

} // namespace feelbench
