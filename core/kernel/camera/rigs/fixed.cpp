#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_fixed(const Rows& rows, CameraParams& params) {
    rows.number("yaw", params.rigs.fixed.yaw, "Yaw", "°", {-180, 180}, any_number,
                "The direction that the fixed camera faces, from the way the spawn faces.");
}

void hold_yaw(const CameraParams& params, const Vec2& /*counts*/, CameraState& state) {
    state.look.yaw = {state.home.yaw + params.rigs.fixed.yaw};
}

/// A spring arm that the mouse cannot swing.
Arm place_fixed(const RigContext& context) {
    hold_yaw(context.params, Vec2(0), context.state);
    context.state.yaw = context.state.look.yaw;
    return spring_arm_rig.place(context);
}

} // namespace

const RigRow fixed_rig{
    .name = "fixed",
    .turns = false,
    .has_pitch = true,
    .has_shoulder = true,
    .has_lift = true,
    .describe = describe_fixed,
    .steer = hold_yaw,
    .place = place_fixed,
};

} // namespace feelbench
