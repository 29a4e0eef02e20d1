#include "app/viewport/scene/interpolation.h"

#include <glm/gtc/quaternion.hpp>

namespace feelbench {
namespace {

BodyPose stance_between(const BodyPose& from, const BodyPose& to, const Moment& moment) {
    if (teleported(from.feet, to.feet, moment.current.time - moment.previous.time))
        return to;
    return {from.feet + (to.feet - from.feet) * moment.blend,
            from.yaw + wrap_degrees(to.yaw - from.yaw) * moment.blend};
}

} // namespace

double interpolated_time(const Moment& moment) {
    return std::lerp(moment.previous.time, moment.current.time, moment.blend);
}

BodyPose interpolated_player(const Moment& moment) {
    const Character& from = moment.previous.player;
    const Character& to = moment.current.player;
    return stance_between({from.position, from.yaw()}, {to.position, to.yaw()}, moment);
}

BodyPose interpolated_agent(const Moment& moment, std::size_t agent) {
    const Agent& to = moment.current.crowd.agents[agent];
    const bool same_crowd = moment.previous.crowd.agents.size() == moment.current.crowd.agents.size();
    const Agent& from = same_crowd ? moment.previous.crowd.agents[agent] : to;
    return stance_between({from.position, from.yaw}, {to.position, to.yaw}, moment);
}

Placement interpolated_prop(const Moment& moment, std::size_t prop) {
    const Placement& to = moment.current.props[prop].placement;
    const Placement& from = prop < moment.previous.props.size() ? moment.previous.props[prop].placement : to;
    return {glm::mat3_cast(glm::slerp(glm::quat_cast(from.axes), glm::quat_cast(to.axes), moment.blend)),
            glm::mix(from.origin, to.origin, moment.blend)};
}

View interpolated_view(const Moment& moment) {
    const View& from = moment.previous.camera.view;
    View view = moment.current.camera.view;
    if (teleported(moment.previous.player.position, moment.current.player.position,
                   moment.current.time - moment.previous.time))
        return view;
    view.eye = glm::mix(from.eye, view.eye, moment.blend);
    view.yaw = from.yaw + wrap_degrees(view.yaw - from.yaw) * moment.blend;
    view.pitch = std::lerp(from.pitch, view.pitch, moment.blend);
    view.fov = std::lerp(from.fov, view.fov, moment.blend);
    view.opacity = std::lerp(from.opacity, view.opacity, moment.blend);
    return view;
}

std::optional<Vec3> ground_under(const World& world, const Vec3& point, double above, double time) {
    const std::optional<Hit> hit = world.cast(point + up * above, point - up * 200.0, 0, time);
    return hit ? std::optional(hit->point) : std::nullopt;
}

std::optional<Vec3> ground_along(const World& world, const Ray& ray, double fallback, double time) {
    constexpr double reach = 3000;
    if (const std::optional<Hit> hit = world.cast(ray.origin, ray.at(reach), 0, time))
        return hit->point;
    const std::optional<Vec3> point = ray.on_plane(up * fallback, up);
    return point && glm::distance(*point, ray.origin) < reach ? point : std::nullopt;
}

} // namespace feelbench
