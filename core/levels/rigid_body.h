#pragma once

#include "core/kernel/moves/body.h"
#include "core/levels/props.h"
#include "core/levels/world.h"

// Bullet's dynamics, set up afresh from plain state every tick. Nothing is cached, so a run rewinds exactly.
namespace feelbench {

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

} // namespace feelbench
