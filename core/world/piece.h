#pragma once

#include "core/world/level.h"

#include <glm/common.hpp>

#include <optional>
#include <variant>

// The convex pieces that solids are made of, and closed-form queries of an upright capsule against one.
namespace feelbench {

struct Bounds {
    Vec3 low{0};
    Vec3 high{0};

    static Bounds between(const Vec3& a, const Vec3& b) { return {glm::min(a, b), glm::max(a, b)}; }
    Bounds grown(const Vec3& margin) const { return {low - margin, high + margin}; }
    Bounds swept(const Vec3& by) const { return {low + glm::min(by, 0.0), high + glm::max(by, 0.0)}; }
    Bounds merged(const Bounds& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    /// The bounds of this box once it is placed.
    Bounds placed(const Placement& placement) const;
    bool is_within(double distance, const Bounds& other) const {
        const Vec3 apart = glm::max(glm::max(low - other.high, other.low - high), 0.0);
        return glm::dot(apart, apart) <= distance * distance;
    }
    bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.z <= other.high.z && high.z >= other.low.z &&
               low.y <= other.high.y && high.y >= other.low.y;
    }
};

struct BoxPiece {
    Placement placement;
    Vec3 half{0};
};

struct CylinderPiece {
    Placement placement;
    double radius = 0;
    double half_height = 0;
};

/// Solid from both sides.
struct TrianglePiece {
    Vec3 a{0};
    Vec3 b{0};
    Vec3 c{0};
    Vec3 normal{0};
};

struct Piece {
    Bounds bounds;
    int solid = -1;
    std::variant<BoxPiece, CylinderPiece, TrianglePiece> shape;
};

/// An upright capsule: all within `radius` of the axis from `base` to `length` above it. A sphere has no length.
struct Capsule {
    Vec3 base{0};
    double length = 0;
    double radius = 0;

    Bounds axis() const { return {base, {base.x, base.y + length, base.z}}; }
    Bounds bounds() const { return {base - radius, base + Vec3(radius, radius + length, radius)}; }
};

/// From a piece to a capsule's axis.
struct Gap {
    double distance = 0; ///< negative if the axis is inside: then, minus the way out
    Vec3 normal{0};      ///< out of the piece
    Vec3 point{0};       ///< on the piece
};

Gap gap_to(const Piece& piece, const Vec3& base, double length);

/// A quick test that rules out most pieces: false only if the capsule cannot touch the piece as it moves.
/// `swept_axis` bounds the axis over that motion.
inline bool may_touch(const Piece& piece, const Capsule& capsule, const Vec3& motion, const Bounds& swept_axis) {
    if (!piece.bounds.is_within(capsule.radius, swept_axis))
        return false;
    const auto reaches_slab = [&](const Vec3& middle, const Vec3& normal, double half) {
        const double height = glm::dot(capsule.base - middle, normal);
        const double along_axis = normal.y * capsule.length;
        const double along_motion = glm::dot(motion, normal);
        return height + std::min(along_axis, 0.0) + std::min(along_motion, 0.0) <= half + capsule.radius &&
               height + std::max(along_axis, 0.0) + std::max(along_motion, 0.0) >= -half - capsule.radius;
    };
    if (const auto* triangle = std::get_if<TrianglePiece>(&piece.shape))
        return reaches_slab(triangle->a, triangle->normal, 0);
    const auto* box = std::get_if<BoxPiece>(&piece.shape);
    for (int axis = 0; box && axis < 3; ++axis)
        if (!reaches_slab(box->placement.origin, box->placement.axes[axis], box->half[axis]))
            return false;
    return true;
}

/// As gap_to(), or nothing if it is further than `reach` from the capsule's surface.
std::optional<Gap> gap_within(const Piece& piece, const Capsule& capsule, double reach);

} // namespace feelbench
