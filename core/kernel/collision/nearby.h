#pragma once

#include "core/kernel/collision/collision_world.h"
#include "core/kernel/collision/sweep.h"

namespace feelbench {

/// Loose things that the host's own physics moves. They have ids that no collider has.
class Props {
public:
    /// Appends those that may be within `bounds`.
    virtual void gather(const Bounds& bounds, std::vector<Piece>& pieces) const = 0;

protected:
    ~Props() = default;
};

/// The world at one moment.
struct Scene {
    const CollisionWorld& world;
    double time = 0;
    const Props* props = nullptr;
};

/// The pieces that a body could touch during one tick. They are gathered once, and all its queries then run on them.
class Nearby {
public:
    Nearby() { pieces_.reserve(64); }

    void gather(const Scene& scene, const Bounds& bounds);
    void forget(int solid);
    /// Forgets the moving solids that the capsule is in.
    void forget_pushers(const Capsule& capsule);

    const std::vector<Piece>& pieces() const { return pieces_; }
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& displacement) const;
    std::optional<Hit> ray(const Vec3& from, const Vec3& displacement) const { return sweep({from}, displacement); }
    /// The piece that the capsule is deepest in, if it is in any by more than a sweep allows.
    std::optional<Gap> deepest(const Capsule& capsule) const;

private:
    std::vector<Piece> pieces_;
};

} // namespace feelbench
