#pragma once

#include "core/kernel/camera/rig.h"
#include "core/kernel/math/smoothing.h"

#include <span>

namespace feelbench {

class CameraProbe;

struct LockOnParams {
    bool enabled = false;
    double range = 18;
    double max_angle = 60;
    double lose_range = 24;
    double lose_time = 1.5;
    double switch_angle = 12;
    double height = 1.1;
    double angle = 14;
    double turn_speed = 270;
    Smoothing smoothing{Law::spring, 0.12};

    bool operator==(const LockOnParams&) const = default;
};

struct LockTarget {
    int id = 0; ///< never 0
    Vec3 feet{0};
};

struct LockOnMemory {
    Vec3 point{0};
    double flick = 0; ///< degrees to the right that the hand has lately tried to turn
    double switch_wait = 0;
    double hidden_for = 0;
    int target = 0; ///< its id, or 0
    bool was_pressed = false;

    bool operator==(const LockOnMemory&) const = default;
};

void describe(const Rows& rows, LockOnParams& params);

/// Picks, switches, follows and loses the target. It runs before the character moves, which faces the target.
void update_lock_on(const RigContext& context, const CameraProbe& probe, std::span<const LockTarget> targets,
                    bool pressed);

/// Turns the view toward the target, in place of the hand.
void look_at_target(const RigContext& context);

} // namespace feelbench
