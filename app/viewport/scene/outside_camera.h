#pragma once

#include "app/document/view_options.h"
#include "app/viewport/scene/lens.h"

namespace feelbench {

/// The free, top and side cameras: an orbit round a focus that follows something.
class OutsideCamera {
public:
    /// Takes that camera's angle from `yaw`, and its usual span if `span` is 0.
    void reset(ViewCamera camera, double yaw, double span);

    /// Looks another way at the same place. An orthographic view cuts away what is behind its eye.
    void aim(double yaw, double pitch, bool orthographic);

    /// Keeps up with `feet`. It eases toward the height of the `ground`, and so holds still through a jump.
    void follow(const Vec3& feet, double ground, double seconds);
    /// Stays on that point instead.
    void hold(const Vec3& point) {
        followed_ = point;
        settled_ = true;
    }
    /// Whether following the same thing again would leave it where it is.
    bool settled() const { return settled_; }

    /// An orthographic view does not turn.
    void orbit(const Vec2& pixels);
    /// Drags the scene along with the pointer, in a view `height` pixels high.
    void pan(const Vec2& pixels, double height);
    /// Right and forward over the ground, in spans.
    void slide(const Vec2& spans);
    void zoom(double notches);
    void look_at(const Vec3& point, double span);
    void recentre() { offset_ = Vec3(0); }

    Vec3 focus() const { return followed_ + offset_; }
    double distance() const { return span_ / 2 / std::tan(radians(fov_) / 2); }
    Lens lens(const Vec2& size) const;

private:
    Vec3 followed_{0};
    Vec3 offset_{0};
    double yaw_ = 0;
    double pitch_ = -30;
    double fov_ = 45;
    double span_ = 12;
    bool orthographic_ = false;
    bool placed_ = false;
    bool settled_ = true;
};

} // namespace feelbench
