#pragma once

#include "core/world/body_state.h"
#include "core/world/sweep.h"

#include <span>

namespace feelbench {

/// The level at one moment.
struct Scene {
    const World& world;
    double time = 0;
    std::span<const PropState> props;
};

Piece prop_piece(const Scene& scene, std::size_t index);

/// The pieces that a body could touch during one tick. They are gathered once, and all its queries then run on them.
class Nearby {
public:
    Nearby() { pieces_.reserve(64); }

    void gather(const Scene& scene, const Bounds& bounds);
    void forget(int solid);
    /// Keeps only the solids that never move.
    void forget_moving(const World& world);

    const std::vector<Piece>& pieces() const { return pieces_; }
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& displacement) const;
    std::optional<Hit> ray(const Vec3& from, const Vec3& displacement) const { return sweep({from}, displacement); }
    /// The piece that the capsule is deepest in, if it is in any by more than a sweep allows.
    std::optional<Gap> deepest(const Capsule& capsule) const;

private:
    std::vector<Piece> pieces_;
};

} // namespace feelbench
