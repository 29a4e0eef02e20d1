#pragma once

#include "core/kernel/camera/rig.h"

namespace feelbench {

struct ShakeParams {
    double comfort = 1;
    double sway = 0;
    double sway_rate = 0.6;
    double dash = 0;
    double launch = 0;
    double bump = 0;
    double splash = 0;
    double time = 0.4;
    double frequency = 12;

    bool operator==(const ShakeParams&) const = default;
};

struct ShakeMemory {
    double strength = 0; ///< degrees, as the last shake began
    double age = 0;
    double phase = 0;
    double sway_phase = 0;

    bool operator==(const ShakeMemory&) const = default;
};

void describe(const Rows& rows, ShakeParams& params);

/// Starts a shake, unless a stronger one is under way.
void start_shake(const ShakeParams& params, double degrees, ShakeMemory& memory);

/// Turns the view by the subject's events and by the sway.
void shake_view(const RigContext& context);

} // namespace feelbench
