#pragma once

#include "core/world/piece.h"
#include "core/world/world.h"

namespace feelbench {

/// How deep a sweep lets a capsule graze a piece without noticing. It is what lets one slide over seams.
inline constexpr double sweep_slop = 5e-5;

/// Finds the first of the pieces shown to it that a moving capsule meets. With no radius, it is a ray.
/// A piece that the capsule already touches stops only motion into it, and one that holds its axis stops nothing.
class Sweep {
public:
    Sweep(const Capsule& capsule, const Vec3& displacement);

    const Bounds& bounds() const { return bounds_; }
    void test(const Piece& piece) {
        if (piece.bounds.overlaps(bounds_))
            advance_to(piece);
    }
    std::optional<Hit> result() const;

private:
    void advance_to(const Piece& piece);

    Capsule thinned_;
    double slop_;
    Vec3 displacement_;
    Bounds bounds_;
    double least_approach_;
    Hit first_{.fraction = 1};
    double depth_ = 0; ///< how far the whole capsule is inside the piece at `first_`
};

} // namespace feelbench
