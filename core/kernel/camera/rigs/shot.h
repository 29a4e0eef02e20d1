#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

struct ShotParams {
    Vec3 eye{6, 5, 6};

    bool operator==(const ShotParams&) const = default;
};

} // namespace feelbench
