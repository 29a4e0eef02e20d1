#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"

namespace feelbench {
namespace {

Arm place_spring_arm(const RigContext& context) {
    const CameraParams& p = context.params;
    const CameraState& state = context.state;
    const Vec3 pivot = pivot_point(p, state.pivot);
    const Vec2 level = heading(state.yaw.value);
    const auto [sine, cosine] = portable::sin_cos(radians(state.pitch.value));
    const Vec3 start =
        pivot + to_3d(right_of(level) * (p.shoulder * state.side.value)) + to_3d(level * -sine, cosine) * p.lift;
    return {pivot, start, start - to_3d(level * cosine, sine) * zoomed_distance(p, state)};
}

} // namespace

const RigRow spring_arm_rig{
    .name = "spring_arm",
    .tilts = true,
    .has_pitch = true,
    .has_shoulder = true,
    .has_lift = true,
    .recenters = true,
    .place = place_spring_arm,
};

} // namespace feelbench
