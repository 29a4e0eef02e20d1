#include "app/viewport/scene/outside_camera.h"

#include "core/kernel/math/smoothing.h"

namespace feelbench {
namespace {

double usable_span(double span) {
    return std::clamp(span, 0.5, 2000.0);
}

} // namespace

void OutsideCamera::reset(ViewCamera camera, double yaw, double span) {
    struct Angle {
        double yaw, pitch, fov, span;
    };
    const Angle angle = camera == ViewCamera::top    ? Angle{0, -90, 30, 24}
                        : camera == ViewCamera::side ? Angle{90, -8, 35, 8}
                                                     : Angle{55, -27, 45, 10};
    *this = {};
    yaw_ = yaw + angle.yaw;
    pitch_ = angle.pitch;
    fov_ = angle.fov;
    span_ = usable_span(span > 0 ? span : angle.span);
}

void OutsideCamera::aim(double yaw, double pitch, bool orthographic) {
    yaw_ = yaw;
    pitch_ = pitch;
    // From the side the eye is close, so that walls behind the character are cut away.
    fov_ = orthographic && pitch == 0 ? 110 : 45;
    orthographic_ = orthographic;
}

void OutsideCamera::follow(const Vec3& feet, double ground, double seconds) {
    if (!std::isfinite(feet.x + feet.y + feet.z + ground))
        return;
    const double goal = std::max(ground + std::min(1.2, span_ / 5), feet.y - span_ / 5);
    Smoothed<double> height{placed_ ? followed_.y : goal};
    smooth(height, goal, {Law::half_life, 0.12}, seconds);
    followed_ = {feet.x, goal + clamp_length(height.value - goal, span_ / 3), feet.z};
    settled_ = std::abs(followed_.y - goal) < span_ * 1e-3;
    placed_ = true;
}

void OutsideCamera::orbit(const Vec2& pixels) {
    constexpr double degrees_per_pixel = 0.35;
    if (orthographic_)
        return;
    yaw_ -= pixels.x * degrees_per_pixel;
    pitch_ = std::clamp(pitch_ - pixels.y * degrees_per_pixel, -90.0, 30.0);
}

void OutsideCamera::pan(const Vec2& pixels, double height) {
    const Lens axes{.yaw = yaw_, .pitch = pitch_};
    offset_ += (axes.upward() * pixels.y - axes.right() * pixels.x) * (span_ / height);
}

void OutsideCamera::slide(const Vec2& spans) {
    offset_ += to_3d(right_of(heading(yaw_)) * spans.x + heading(yaw_) * spans.y) * span_;
}

void OutsideCamera::zoom(double notches) {
    span_ = usable_span(span_ * std::pow(0.85, notches));
}

void OutsideCamera::look_at(const Vec3& point, double span) {
    offset_ = point - followed_;
    span_ = usable_span(span);
}

Lens OutsideCamera::lens(const Vec2& size) const {
    return {.eye = focus() - view_direction(yaw_, pitch_) * distance(),
            .yaw = yaw_,
            .pitch = pitch_,
            .fov = fov_,
            .size = size,
            .near_plane = distance() / 50,
            // The far side of a floor that has been cut open must be in reach, however large the floor is.
            .far_plane = (orthographic_ ? 20'000 : 4000) + 20 * distance(),
            .span = orthographic_ ? span_ : 0};
}

} // namespace feelbench
