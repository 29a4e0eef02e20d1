#pragma once

#include "core/kernel/collision/bounds.h"

#include <optional>
#include <variant>

// The convex pieces that solids are made of, and closed-form queries of an upright capsule against one.
namespace feelbench {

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

/// All within `radius` of the line from `from` to `to`. For a sphere they are one point.
struct CapsulePiece {
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0;
};

struct Hull;

struct HullPiece {
    Placement placement;
    const Hull* hull = nullptr;
};

struct Piece {
    Bounds bounds;
    int solid = -1; ///< the id of its collider
    std::variant<BoxPiece, CylinderPiece, TrianglePiece, CapsulePiece, HullPiece> shape;
    bool moves = false;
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

/// Where a query met a solid.
struct Hit {
    double fraction = 0; ///< of the way from start to end
    Vec3 point{0};       ///< on the solid
    Vec3 normal{0};      ///< out of the solid
    int solid = -1;      ///< the id of its collider
};

Gap gap_to(const Piece& piece, const Vec3& base, double length);

/// False only if the capsule, as it moves, stays beyond the plane of one of the piece's faces, or meets the plane of a
/// triangle only beside it.
bool reaches_faces(const Piece& piece, const Capsule& capsule, const Vec3& motion);

/// A quick test that rules out most pieces: false only if the capsule cannot touch the piece as it moves.
/// `swept_axis` bounds the axis over that motion.
inline bool may_touch(const Piece& piece, const Capsule& capsule, const Vec3& motion, const Bounds& swept_axis) {
    return piece.bounds.is_within(capsule.radius, swept_axis) && reaches_faces(piece, capsule, motion);
}

/// As gap_to(), or nothing if it is further than `reach` from the capsule's surface.
std::optional<Gap> gap_within(const Piece& piece, const Capsule& capsule, double reach);

} // namespace feelbench
