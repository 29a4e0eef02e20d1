#pragma once

#include "app/playback/playback.h"
#include "app/viewport/scene/lens.h"
#include "core/world/world.h"

// Where things are between two ticks.
namespace feelbench {

struct Stance {
    Vec3 feet{0};
    double yaw = 0;
};

/// Further than anything moves in `seconds`, so it was put there, and must not be drawn on its way.
inline bool teleported(const Vec3& from, const Vec3& to, double seconds) {
    const Vec3 way = to - from;
    return glm::dot(way, way) > square(2 + 120 * seconds);
}

double time_between(const Moment& moment);
Stance player_between(const Moment& moment);
Stance agent_between(const Moment& moment, std::size_t agent);
Placement prop_between(const Moment& moment, std::size_t prop);
View view_between(const Moment& moment);

/// The first surface under `point`, looking from `above` metres over it.
std::optional<Vec3> ground_under(const World& world, const Vec3& point, double above, double time);
/// The surface that a ray meets, or else where it crosses the height `fallback`.
std::optional<Vec3> ground_along(const World& world, const Ray& ray, double fallback, double time);

} // namespace feelbench
