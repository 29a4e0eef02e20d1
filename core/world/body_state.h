#pragma once

#include "core/world/level.h"

namespace feelbench {

/// What a body stands on.
struct Footing {
    bool grounded = false;
    bool steep = false; ///< in the air, but sliding down a slope
    Vec3 normal{0, 1, 0};
    Vec3 point{0};
    int solid = -1;

    bool operator==(const Footing&) const = default;
};

struct PropState {
    Placement placement;
    Vec3 velocity{0};
    Vec3 spin{0}; ///< radians a second
    double still_time = 0;
    bool asleep = false;

    bool operator==(const PropState&) const = default;
};

} // namespace feelbench
