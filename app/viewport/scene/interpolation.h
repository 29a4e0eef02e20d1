#pragma once

#include "app/playback/playback.h"
#include "app/viewport/scene/lens.h"
#include "core/levels/world.h"

// Where things are between two ticks.
namespace feelbench {

struct BodyPose {
    Vec3 feet{0};
    double yaw = 0;
};

/// Further than anything moves in `seconds`, so it was put there, and must not be drawn on its way.
inline bool teleported(const Vec3& from, const Vec3& to, double seconds) {
    const Vec3 way = to - from;
    return glm::dot(way, way) > square(2 + 120 * seconds);
}

double interpolated_time(const Moment& moment);
BodyPose interpolated_player(const Moment& moment);
BodyPose interpolated_agent(const Moment& moment, std::size_t agent);
Placement interpolated_prop(const Moment& moment, std::size_t prop);
View interpolated_view(const Moment& moment);

/// The first surface under `point`, looking from `above` metres over it.
std::optional<Vec3> ground_under(const World& world, const Vec3& point, double above, double time);
/// The surface that a ray meets, or else where it crosses the height `fallback`.
std::optional<Vec3> ground_along(const World& world, const Ray& ray, double fallback, double time);

} // namespace feelbench
