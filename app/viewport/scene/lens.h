#pragma once

#include "core/kernel/math/vectors.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace feelbench {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1}; ///< of length 1

    Vec3 at(double distance) const { return origin + direction * distance; }
    /// Where it meets the plane through `point`, if that is ahead.
    std::optional<Vec3> on_plane(const Vec3& point, const Vec3& normal) const;
    /// How far along the line through `point` it passes nearest, unless the two are parallel.
    std::optional<double> along_line(const Vec3& point, const Vec3& axis) const;
};

/// A camera and the picture it makes. Pixels are logical, from the top left.
struct Lens {
    Vec3 eye{0};
    double yaw = 0;
    double pitch = 0;
    double fov = 60; ///< vertical
    Vec2 size{16, 9};
    double near_plane = 0.1;
    double far_plane = 4000;
    double span = 0; ///< metres from the top of an orthographic picture to its bottom; 0 for a perspective one

    bool orthographic() const { return span > 0; }
    /// Orthographic and level, so that the ground is seen edge on.
    bool is_elevation() const { return orthographic() && pitch == 0; }
    Vec3 forward() const { return view_direction(yaw, pitch); }
    Vec3 right() const { return to_3d(right_of(heading(yaw))); }
    Vec3 upward() const { return glm::cross(right(), forward()); }
    /// Half the picture's width and height, `depth` ahead of the eye.
    Vec2 half_extent(double depth = 1) const {
        return Vec2(size.x / size.y, 1) * (orthographic() ? span / 2 : depth * std::tan(radians(fov) / 2));
    }

    double depth_of(const Vec3& point) const { return glm::dot(point - eye, forward()); }
    double metres_per_pixel(const Vec3& at) const;
    /// Nothing for a point nearer than the near plane.
    std::optional<Vec2> project(const Vec3& point) const;
    /// The point that is seen at `pixel`, `depth` ahead of the eye.
    Vec3 unproject(const Vec2& pixel, double depth) const;
    /// Where `point` is seen from.
    Vec3 viewpoint(const Vec3& point) const { return orthographic() ? point - forward() * depth_of(point) : eye; }
    Ray ray(const Vec2& pixel) const;
    /// For positions measured from `origin`.
    glm::dmat4 view_projection(const Vec3& origin) const;
};

struct View;
Lens lens_of(const View& view, const Vec2& size);

} // namespace feelbench
