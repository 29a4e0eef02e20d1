#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

enum class DashMode { off, held, burst };

struct DashParams {
    DashMode mode = DashMode::off;
    double multiplier = 2;
    double speed = 16;
    double duration = 0.2;
    double cooldown = 0.5;
    bool hover = true;

    bool operator==(const DashParams&) const = default;
};

struct DashMemory {
    Vec2 direction{0};
    double time_left = 0;
    double cooldown_left = 0;
    bool active = false;

    bool operator==(const DashMemory&) const = default;
};

} // namespace feelbench
