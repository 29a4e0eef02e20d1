#pragma once

#include "core/kernel/paths/following.h"
#include "core/kernel/steering/journey.h"
#include "core/kernel/steering/scene.h"
#include "core/kernel/steering/velocity_obstacles.h"

namespace feelbench::steering {

/// Guides one agent for one tick: it notes the goal of its leading behaviour, and gives the way there over the mesh.
/// An agent that has no mesh, or is off it, is sent straight.
class Navigator final : public Guide {
public:
    /// Finds where on the mesh the agent now is.
    Navigator(const GroupSnapshot& group, const Agent& agent, Journey& journey, paths::PathScratch& scratch);

    /// The goal is then taken to be on the floor of these feet, and on their side of any wall.
    void stay_with(const std::optional<Vec3>& feet) { anchor_ = feet; }
    Way way_to(const Vehicle& self, const Vec2& goal) override;
    bool was_asked() const { return asked_; }

    /// Appends what keeps the agent from running off the mesh at that velocity.
    void add_walls(const Vehicle& self, const Vec2& velocity, std::vector<HalfPlane>& planes) const;

private:
    paths::Goal goal_on_mesh(const Vec2& goal) const;
    Way follow(const Vehicle& self, const Vec2& goal);
    double corner_speed(const Vehicle& self, const Way& way) const;

    const GroupSnapshot& group_;
    const Agent& agent_;
    Journey& journey_;
    paths::PathScratch& scratch_;
    std::optional<Vec3> anchor_;
    bool asked_ = false;
};

/// The fastest that something may approach what is `room` away, and still stop short of it.
inline double approach_speed(double braking, double reaction_time, double room) {
    const double reaction = braking * reaction_time;
    return std::sqrt(square(reaction) + 2 * braking * std::max(room, 0.0)) - reaction;
}

} // namespace feelbench::steering
