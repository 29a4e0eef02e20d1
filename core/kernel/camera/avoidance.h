#pragma once

#include "core/kernel/camera/rig.h"
#include "core/kernel/math/smoothing.h"

// Clearing the view ahead of time, and by turning as well as by coming closer.
namespace feelbench {

class CameraProbe;

struct AvoidanceParams {
    bool enabled = false;
    double anticipation = 0.35;
    double whisker_angle = 18;
    double whisker_pull = 0.35;
    double swing = 8;
    double ease_time = 0.12;
    double hold_time = 0.3;
    double room = 1.4;
    double rise = 80;
    double slide = 170;
    double turn_time = 0.16;
    double thin = 0.3;
    double patience = 0.08;

    bool operator==(const AvoidanceParams&) const = default;
};

struct AvoidanceMemory {
    Smoothed<double> swing;
    Smoothed<Vec2> escape; ///< degrees of yaw and pitch that it has turned to find room
    Vec3 eye{0};
    double hold_left = 0;
    double hidden_for = 0;

    bool operator==(const AvoidanceMemory&) const = default;
};

void describe(const Rows& rows, AvoidanceParams& params);

/// Puts the eye on a line from the head that is clear, so that the character keeps its place in the picture.
void avoid_occlusion(const RigContext& context, const CameraProbe& probe, const Arm& arm);

} // namespace feelbench
