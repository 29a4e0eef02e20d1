#pragma once

#include "core/kernel/math/curve.h"

namespace feelbench {

enum class DashMode { off, held, burst };

struct DashParams {
    DashMode mode = DashMode::off;
    double multiplier = 2;
    double speed = 16;
    double duration = 0.2;
    double cooldown = 0.5;
    bool hover = true;
    double startup = 0;
    double recovery = 0;
    double buffer_time = 0;
    double invulnerable_after = 0;
    double invulnerable_for = 0;
    Curve speed_curve;

    bool operator==(const DashParams&) const = default;
};

struct DashMemory {
    Vec2 direction{0};
    double time_left = 0;
    double cooldown_left = 0;
    double startup_left = 0;
    double recovery_left = 0;
    double buffer_left = 0;
    double age = 0; ///< seconds since it began
    bool active = false;

    bool operator==(const DashMemory&) const = default;
};

} // namespace feelbench
