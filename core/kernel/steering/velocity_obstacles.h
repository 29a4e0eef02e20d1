#pragma once

#include "core/kernel/steering/vehicle.h"

// Choosing a velocity that hits nothing, after van den Berg, Guy, Lin and Manocha, "Reciprocal n-Body Collision
// Avoidance" (2011). Each thing to keep clear of rules out half of the plane of velocities.
namespace feelbench::steering {

/// Allows the velocities whose part along `normal` is at most `limit`.
struct HalfPlane {
    Vec2 normal{0};
    double limit = 0;

    double excess(const Vec2& velocity) const { return glm::dot(velocity, normal) - limit; }
};

/// What keeps `self` from coming within `clearance` of the other's centre for `horizon` seconds, if it makes `share` of
/// the change: a half when the other does the same, and all of it when the other pays no heed.
HalfPlane reciprocal_half_plane(const Vehicle& self, const Neighbour& other, double clearance, double horizon,
                                double share);

/// The velocity nearest to `wanted` that the planes allow. They are taken in order, and one that cannot be met along
/// with those before it is left out, so the ones that matter most go first. At most 64 are read.
Vec2 nearest_allowed(std::span<const HalfPlane> planes, const Vec2& wanted, double top_speed);

/// Marks the outline of the velocities that would bring `self` within `clearance` before the horizon.
void mark_velocity_obstacle(const Vehicle& self, const Neighbour& other, double clearance, double horizon);

} // namespace feelbench::steering
