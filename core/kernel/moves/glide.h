#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct GlideParams {
    bool enabled = false;
    double fall_speed = 2;
    double speed = 7;
    double acceleration = 12;
    double braking = 50;
    double min_height = 0.5;
    bool on_hold = false;

    bool operator==(const GlideParams&) const = default;
};

struct GlideMemory {
    bool asked = false; ///< by the press that is still held

    bool operator==(const GlideMemory&) const = default;
};

} // namespace feelbench
