#pragma once

#include "core/world/mover.h"

// Bullet's dynamics, set up afresh from plain state every tick. Nothing is cached, so a run rewinds exactly.
namespace feelbench {

/// The player as a physics body. It never tips over.
struct RigidCapsule {
    Capsule shape;
    Vec3 velocity{0};
    double mass = 1;
    double friction = 0;
};

/// The props where the level puts them.
std::vector<PropState> start_props(const Level& level, bool asleep);

class RigidWorld {
public:
    RigidWorld();
    ~RigidWorld();

    /// Resolves one tick's contacts. The props are moved; `player`, if there is one, only has its velocity changed.
    void solve(const World& world, double time, double gravity, double dt, RigidCapsule* player,
               std::vector<PropState>& props);

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

/// Carries a rigid capsule through the level, sliding where it would otherwise tunnel, and finds what it stands on.
/// The velocity loses what the level took from it.
Moved coast(const Scene& scene, Nearby& nearby, const MoverRules& rules, const Vec3& feet, double dt, Vec3& velocity);

} // namespace feelbench
