#pragma once

#include "core/kernel/math/placement.h"

#include <glm/common.hpp>

namespace feelbench {

/// As std::max(x, 0.0) for finite numbers. GCC makes a branch of that, which a query would often mispredict.
inline double above_zero(double x) {
    return (x + std::abs(x)) / 2;
}
inline Vec3 above_zero(const Vec3& v) {
    return {above_zero(v.x), above_zero(v.y), above_zero(v.z)};
}

struct Bounds {
    Vec3 low{0};
    Vec3 high{0};

    static Bounds between(const Vec3& a, const Vec3& b) { return {glm::min(a, b), glm::max(a, b)}; }
    Bounds grown(const Vec3& margin) const { return {low - margin, high + margin}; }
    Bounds swept(const Vec3& by) const {
        const Vec3 onward = above_zero(by);
        return {low + (by - onward), high + onward};
    }
    Bounds merged(const Bounds& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    /// The bounds of this box once it is placed.
    Bounds placed(const Placement& placement) const {
        const Vec3 half = (high - low) / 2.0;
        const Vec3 center = placement.to_world(low + half);
        const Vec3 reach = glm::abs(placement.axes[0]) * half.x + glm::abs(placement.axes[1]) * half.y +
                           glm::abs(placement.axes[2]) * half.z;
        return {center - reach, center + reach};
    }
    double squared_distance(const Bounds& other) const {
        const Vec3 apart = above_zero(glm::max(low - other.high, other.low - high));
        return glm::dot(apart, apart);
    }
    bool is_within(double distance, const Bounds& other) const { return squared_distance(other) <= square(distance); }
    bool holds(const Bounds& other) const {
        return low.y <= other.low.y && high.y >= other.high.y && low.x <= other.low.x && high.x >= other.high.x &&
               low.z <= other.low.z && high.z >= other.high.z;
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
