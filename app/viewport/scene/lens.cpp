#include "app/viewport/scene/lens.h"

#include "core/kernel/camera/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace feelbench {

std::optional<Vec3> Ray::on_plane(const Vec3& point, const Vec3& normal) const {
    const double approach = glm::dot(direction, normal);
    if (std::abs(approach) < 1e-4)
        return std::nullopt;
    const double distance = glm::dot(point - origin, normal) / approach;
    return distance > 0 ? std::optional(at(distance)) : std::nullopt;
}

std::optional<double> Ray::along_line(const Vec3& point, const Vec3& axis) const {
    const Vec3 across = axis - direction * glm::dot(axis, direction);
    const double spread = glm::dot(across, across);
    if (spread < 1e-4)
        return std::nullopt;
    return glm::dot(origin - point, across) / spread;
}

double Lens::metres_per_pixel(const Vec3& at) const {
    return 2 * half_extent(std::max(depth_of(at), near_plane)).y / size.y;
}

std::optional<Vec2> Lens::project(const Vec3& point) const {
    const double depth = depth_of(point);
    if (depth < near_plane)
        return std::nullopt;
    const Vec2 aside{glm::dot(point - eye, right()), -glm::dot(point - eye, upward())};
    return (aside / half_extent(depth) + 1.0) * size / 2.0;
}

Vec3 Lens::unproject(const Vec2& pixel, double depth) const {
    const Vec2 aside = (pixel / size * 2.0 - 1.0) * half_extent(depth);
    return eye + forward() * depth + right() * aside.x - upward() * aside.y;
}

Ray Lens::ray(const Vec2& pixel) const {
    const Vec3 start = unproject(pixel, 0);
    return {start, glm::normalize(unproject(pixel, 1) - start)};
}

glm::dmat4 Lens::view_projection(const Vec3& origin) const {
    const Vec2 half = half_extent();
    return (orthographic() ? glm::ortho(-half.x, half.x, -half.y, half.y, near_plane, far_plane)
                           : glm::perspective(radians(fov), size.x / size.y, near_plane, far_plane)) *
           glm::lookAt(eye - origin, eye - origin + forward(), upward());
}

Lens lens_of(const View& view, const Vec2& size) {
    return {view.eye, view.yaw, view.pitch, std::clamp(view.fov, 1.0, 170.0), size};
}

} // namespace feelbench
