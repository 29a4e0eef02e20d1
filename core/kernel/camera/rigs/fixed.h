#pragma once

#include "core/kernel/math/smoothing.h"

namespace feelbench {

struct FixedParams {
    double yaw = 0;

    bool operator==(const FixedParams&) const = default;
};

} // namespace feelbench
