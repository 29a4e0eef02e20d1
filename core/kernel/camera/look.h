#pragma once

#include "core/kernel/camera/camera.h"

// From the mouse and the wheel to the angles and the distance that rigs use.
namespace feelbench {

/// Turns with the subject, recentres, and lets the angles and the zoom follow the hand. On a cut they jump there.
void follow_look(const RigContext& context, bool cut);

/// Turns it at once, as far as its rig and its limits allow.
void point_camera(const CameraParams& params, double yaw, double pitch, CameraState& state);

/// What a curve against pitch gives now.
double at_pitch(const Curve& curve, const CameraParams& params, const CameraState& state);

/// Once the stick changes, "forward" becomes the way that the picture faces.
void settle_direction(const CameraParams& params, const Subject& subject, CameraState& state);

inline double zoomed_distance(const CameraParams& params, const CameraState& state) {
    return std::max(params.distance + state.zoom.value, 0.0) * at_pitch(params.distance_curve, params, state);
}

/// Keeps `base + offset` within the limits, which are widened to hold `base` so that no edit is ignored.
inline double clamped_offset(double offset, double base, double low, double high) {
    return std::clamp(offset, std::min(low - base, 0.0), std::max(high - base, 0.0));
}

} // namespace feelbench
