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
    /// Gives the same answers. It takes only what the capsule can touch on about that way, which on a mesh is a small
    /// share, and the rest once a query strays from it. So the scene must last until the last query.
    void gather(const Scene& scene, const Bounds& bounds, const Capsule& capsule, const Vec3& likely_motion);
    void forget(int solid);
    /// Forgets the moving solids that the capsule is in.
    void forget_pushers(const Capsule& capsule);

    const std::vector<Piece>& pieces() const {
        gather_rest();
        return pieces_;
    }
    std::optional<Hit> sweep(const Capsule& capsule, const Vec3& displacement) const;
    std::optional<Hit> ray(const Vec3& from, const Vec3& displacement) const { return sweep({from}, displacement); }
    /// The piece that the capsule is deepest in, if it is in any by more than a sweep allows.
    std::optional<Gap> deepest(const Capsule& capsule) const;

private:
    struct Rest {
        Scene scene;
        Bounds bounds;
        Bounds axis; ///< all within `radius` of this has been gathered
        double radius;
    };

    void gather_rest() const;
    const std::vector<Piece>& pieces_near(const Bounds& axis, double radius) const;

    mutable std::vector<Piece> pieces_;
    mutable std::optional<Rest> rest_;
};

} // namespace feelbench
