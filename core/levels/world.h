#pragma once

#include "core/kernel/collision/collision_world.h"
#include "core/kernel/steering/vehicle.h"
#include "core/levels/level.h"

namespace feelbench {

class NavigationCache;

/// A level's solids as the kernel's colliders, each with its index in the level as its id. It is always held const, so
/// any number of threads can share one.
class World : public CollisionWorld {
public:
    /// Loads the level's meshes, and throws if one cannot be read.
    explicit World(Level level);

    const Level& level() const { return level_; }
    /// What falls below this height respawns.
    double kill_height() const { return kill_height_; }
    /// The outlines of the solids that an agent could hide behind.
    const std::vector<steering::Disc>& obstacles() const { return obstacles_; }
    /// The navigation meshes that have been baked for it.
    NavigationCache& navigation() const { return *navigation_; }

private:
    Level level_;
    std::vector<steering::Disc> obstacles_;
    double kill_height_ = 0;
    std::shared_ptr<NavigationCache> navigation_;
};

/// A place to stand on one of the level's larger floors, near its middle, and indoors if it has a roof.
Vec3 find_spawn(const World& world);

} // namespace feelbench
