#pragma once

#include "core/kernel/collision/collision_world.h"
#include "core/kernel/moves/motion_params.h"
#include "core/kernel/steering/agent.h"
#include "core/kernel/steering/vehicle.h"

// Light agents in the level: a sphere that slides along solids, carried on a ray that follows the ground.
namespace feelbench {

/// The centre of that sphere. It rides high enough to clear any slope that it can walk up.
inline Vec3 sphere_center(const Vec3& feet, double radius) {
    return feet + up * (1.5 * radius);
}

/// Moves `agent` by one tick at its velocity, which then loses what solids blocked. If `held`, it only falls and rides
/// platforms, and keeps its velocity on the plane.
void move_light_agent(const CollisionWorld& world, const JumpParams& falling, double radius, bool held, double time,
                      double dt, Agent& agent);

// Most agents, most of the time, are well inside the top of one level box with nothing else near. The sweeps would then
// find nothing, and one look-up can stand for those of several agents.

/// All that an agent on the ground could touch as it moves.
Bounds room_needed(const Vec3& feet, double radius, const Vec2& move);
/// The fixed, level box that is all there is in the room, if that is so.
std::optional<BoxPiece> find_open_floor(const CollisionWorld& world, const Bounds& room, double time);
/// As move_light_agent(). Returns false, having done nothing, unless the agent stands well inside the floor's top.
bool cross_open_floor(const BoxPiece& floor, double radius, const Vec2& move, Agent& agent);

/// Whether a place may have a wall between it and where it is looked for from.
enum class Sight { any, clear };

/// A place on the ground with room for an agent: at `wanted`, or else between there and `anchor`, whose floor it
/// prefers.
std::optional<Vec3> find_standing_place(const CollisionWorld& world, const Vec3& anchor, const Vec2& wanted,
                                        double radius, double time, Sight sight);

/// The outlines of the fixed solids that an agent on a floor at that height could hide behind.
std::vector<steering::Disc> find_obstacles(const CollisionWorld& world, double floor_height);

/// The level as behaviours see it during one tick.
class LevelSenses final : public steering::Surroundings {
public:
    LevelSenses(const CollisionWorld& world, std::span<const steering::Disc> obstacles, double time)
        : world_(world), obstacles_(obstacles), time_(time) {}

    std::span<const steering::Disc> obstacles() const override { return obstacles_; }
    std::optional<steering::Touch> feel(const steering::Body& body, const Vec2& feeler) const override;
    bool is_in_sight(const Vec3& eye, const Vec3& point) const override {
        return eye == point || !world_.cast(eye, point, 0, time_);
    }

private:
    const CollisionWorld& world_;
    std::span<const steering::Disc> obstacles_;
    double time_ = 0;
};

} // namespace feelbench
