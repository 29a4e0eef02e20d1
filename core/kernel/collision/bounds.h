#pragma once

#include "core/kernel/math/placement.h"

#include <glm/common.hpp>

namespace feelbench {

struct Bounds {
    Vec3 low{0};
    Vec3 high{0};

    static Bounds between(const Vec3& a, const Vec3& b) { return {glm::min(a, b), glm::max(a, b)}; }
    Bounds grown(const Vec3& margin) const { return {low - margin, high + margin}; }
    Bounds swept(const Vec3& by) const { return {low + glm::min(by, 0.0), high + glm::max(by, 0.0)}; }
    Bounds merged(const Bounds& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    /// The bounds of this box once it is placed.
    Bounds placed(const Placement& placement) const {
        const Vec3 half = (high - low) / 2.0;
        const Vec3 center = placement.to_world(low + half);
        const Vec3 reach = glm::abs(placement.axes[0]) * half.x + glm::abs(placement.axes[1]) * half.y +
                           glm::abs(placement.axes[2]) * half.z;
        return {center - reach, center + reach};
    }
    bool is_within(double distance, const Bounds& other) const {
        const Vec3 apart = glm::max(glm::max(low - other.high, other.low - high), 0.0);
        return glm::dot(apart, apart) <= distance * distance;
    }
    bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.z <= other.high.z && high.z >= other.low.z &&
               low.y <= other.high.y && high.y >= other.low.y;
    }
};

/// The room that a box takes up as it moves.
struct Passage {
    Bounds start;
    Vec3 displacement{0};

    Bounds bounds() const { return start.swept(displacement); }
};

} // namespace feelbench
