#pragma once

#include "core/kernel/math/portable.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

// Right-handed with Y up, in metres and degrees. Yaw 0 faces -Z and positive yaw turns left; positive pitch looks up.
namespace feelbench {

using Vec3 = glm::dvec3;
/// A point or direction on the ground plane: `x` is the world's X and `y` is the world's Z.
using Vec2 = glm::dvec2;

inline constexpr double pi = std::numbers::pi;
inline constexpr Vec3 up{0, 1, 0};

constexpr double radians(double angle) {
    return angle * (pi / 180);
}
constexpr double degrees(double angle) {
    return angle * (180 / pi);
}
constexpr double square(double value) {
    return value * value;
}

/// The same direction, from -180 to 180.
inline double wrap_degrees(double angle) {
    return angle - 360 * std::floor((angle + 180) / 360);
}

/// The turn from one yaw to another, the short way. An about-turn goes left, however its last digits were rounded.
inline double shortest_turn(double from, double to) {
    constexpr double bias = 1e-3;
    return wrap_degrees(to - from - bias) + bias;
}

inline Vec2 flat(const Vec3& v) {
    return {v.x, v.z};
}
inline Vec3 to_3d(const Vec2& v, double height = 0) {
    return {v.x, height, v.y};
}

inline Vec2 heading(double yaw) {
    const auto [sine, cosine] = portable::sin_cos(radians(yaw));
    return {-sine, -cosine};
}
inline Vec2 right_of(const Vec2& forward) {
    return {-forward.y, forward.x};
}
inline double yaw_of(const Vec2& direction) {
    return degrees(portable::atan2(-direction.x, -direction.y));
}
inline double pitch_of(const Vec3& direction) {
    return degrees(portable::atan2(direction.y, glm::length(flat(direction))));
}

inline Vec3 view_direction(double yaw, double pitch) {
    const auto [sine, cosine] = portable::sin_cos(radians(pitch));
    return to_3d(heading(yaw) * cosine, sine);
}

/// Turned left by `yaw` degrees.
inline Vec2 rotate(const Vec2& v, double yaw) {
    const auto [sine, cosine] = portable::sin_cos(radians(yaw));
    return v * cosine - right_of(v) * sine;
}

/// The direction of `v`, or `fallback` when it is too short to have one.
template <class V>
V unit_or(const V& v, const V& fallback = V(0)) {
    const double length = glm::length(v);
    return length > 1e-12 ? v / length : fallback;
}

/// `v`, shortened to `longest` if it is longer.
template <class V>
V clamp_length(const V& v, double longest) {
    const double length = glm::length(v);
    return length > longest ? v * (longest / length) : v;
}

inline double clamp_length(double value, double longest) {
    return std::clamp(value, -longest, longest);
}

/// `v` without its part that points against the unit vector `normal`.
template <class V>
V without_inward(const V& v, const V& normal) {
    return v - normal * std::min(glm::dot(v, normal), 0.0);
}

template <class T>
T move_toward(const T& from, const T& to, double longest) {
    return from + clamp_length(to - from, longest);
}

} // namespace feelbench
