#include "core/camera/look.h"

namespace feelbench {
namespace {

/// Keeps `base + offset` within the limits, which are widened to hold `base` so that no edit is ignored.
double clamped_offset(double offset, double base, double low, double high) {
    return std::clamp(offset, std::min(low - base, 0.0), std::max(high - base, 0.0));
}

} // namespace

void steer_camera(const CameraParams& p, const Vec2& look, double zoom, double dt, CameraState& state) {
    LookState& hands = state.look;
    const Vec2 counts = look * Vec2(p.invert_x ? -dt : dt, p.invert_y ? -dt : dt);
    hands.idle_time = look == Vec2(0) ? hands.idle_time + dt : 0;
    if (p.rig == Rig::fixed)
        hands.yaw = {state.base_yaw + p.yaw};
    else
        hands.yaw.value -= counts.x * p.sensitivity;

    if (p.rig == Rig::orbit)
        hands.height =
            clamped_offset(hands.height + counts.y * p.height_sensitivity, p.height, p.min_height, p.max_height);
    else if (p.rig == Rig::spring_arm || p.rig == Rig::first_person)
        hands.pitch.value =
            clamped_offset(hands.pitch.value - counts.y * p.sensitivity, p.pitch, p.min_pitch, p.max_pitch);

    const double zoomed = hands.zoom - zoom * p.zoom_step * dt;
    hands.zoom = p.zoom_step > 0 ? clamped_offset(zoomed, p.distance, p.min_distance, p.max_distance) : 0;
}

void recenter(const CameraParams& p, const Subject& subject, double dt, LookState& look) {
    if (!p.recenter || (p.rig != Rig::spring_arm && p.rig != Rig::orbit))
        return;
    // A character that runs at the camera wants to see its own face, not to be chased round.
    const double behind = wrap_degrees(subject.yaw - look.yaw.value);
    const bool moving = glm::length(flat(subject.velocity)) > 0.1;
    if (!moving || look.idle_time <= p.recenter_delay + 1e-9 || std::abs(behind) > 150) {
        look.yaw.rate = 0;
        look.pitch.rate = 0;
        return;
    }
    smooth(look.yaw, look.yaw.value + behind, p.recenter_smoothing, dt);
    smooth(look.pitch, 0.0, p.recenter_smoothing, dt);
}

double forward_yaw(const CameraParams& p, const CameraState& state) {
    return p.rig == Rig::follower || p.rig == Rig::orbit ? state.view.yaw : state.look.yaw.value;
}

} // namespace feelbench
