#pragma once

#include "core/kernel/collision/piece.h"

namespace feelbench {

/// How deep a sweep lets a capsule graze a piece without noticing. It is what lets one slide over seams.
inline constexpr double sweep_slop = 5e-5;

/// Finds the first of the pieces shown to it that a moving capsule meets. With no radius, it is a ray.
/// A piece that the capsule already touches stops only motion into it, and one that holds its axis stops nothing.
class Sweep {
public:
    Sweep(const Capsule& capsule, const Vec3& displacement)
        : thinned_{capsule.base, capsule.length, std::max(capsule.radius - sweep_slop, ray_radius)},
          slop_(capsule.radius - thinned_.radius), displacement_(displacement), unblocked_(displacement),
          swept_axis_(capsule.axis().swept(displacement)) {}

    void test(const Piece& piece) {
        if (may_touch(piece, thinned_, unblocked_, swept_axis_))
            advance_to(piece);
    }
    std::optional<Hit> result() const;
    const Bounds& swept_axis() const { return swept_axis_; }

private:
    /// A ray is a very small sphere, so it needs no code of its own and cannot slip between triangles.
    static constexpr double ray_radius = 1e-6;

    void advance_to(const Piece& piece);

    Capsule thinned_;
    double slop_;
    Vec3 displacement_;
    Vec3 unblocked_; ///< the displacement up to the first hit so far
    Bounds swept_axis_;
    Hit first_{.fraction = 1};
    double depth_ = 0; ///< how far the whole capsule is inside the piece at `first_`
};

} // namespace feelbench
