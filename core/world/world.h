#pragma once

#include "core/world/level.h"

#include <memory>
#include <optional>

namespace feelbench {

/// Where a query met a solid.
struct Hit {
    double fraction = 0; ///< of the way from start to end
    Vec3 point{0};       ///< on the solid
    Vec3 normal{0};      ///< out of the solid
    int solid = -1;      ///< its index in the level; props follow the solids
};

/// The outline of a solid that an agent could hide behind.
struct Obstacle {
    Vec2 center{0};
    double radius = 0;
    double bottom = 0;
    double top = 0;
};

/// A level made ready for queries. It never changes, so any number of threads can share one.
class World {
public:
    /// Loads the level's meshes, and throws if one cannot be read.
    explicit World(Level level);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const Level& level() const { return level_; }
    /// What falls below this height respawns.
    double kill_height() const { return kill_height_; }
    const std::vector<Obstacle>& obstacles() const { return obstacles_; }

    /// The first solid that a sphere meets, or a ray if `radius` is 0. It passes out of a box that its centre starts
    /// in, and a solid that it starts against stops only motion into it. If `from` is `to`, the solid it is deepest in.
    std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius, double time) const;

    /// As cast(), past every solid that moves.
    std::optional<Hit> cast_fixed(const Vec3& from, const Vec3& to, double radius) const;

    struct Geometry;
    /// For the rest of core/world.
    const Geometry& geometry() const { return *geometry_; }

private:
    Level level_;
    std::unique_ptr<Geometry> geometry_;
    std::vector<Obstacle> obstacles_;
    double kill_height_ = 0;
};

/// A place to stand on one of the level's larger floors, near its middle, and indoors if it has a roof.
Vec3 find_spawn(const World& world);

} // namespace feelbench
