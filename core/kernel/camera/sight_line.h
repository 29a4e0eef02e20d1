#pragma once

#include "core/kernel/camera/camera.h"

namespace feelbench {

/// The way from a character's head to where its rig wants the eye, and the same way turned.
class SightLine {
public:
    SightLine(const CameraParams& params, const CameraProbe& probe, const Vec3& head, const Vec3& eye);

    const Vec3& head() const { return head_; }
    double length() const { return length_; }
    /// Toward the eye, once the view has turned by these degrees of yaw and pitch.
    Vec3 direction(const Vec2& turn) const;
    /// `turn`, less the pitch that would take the eye over the top.
    Vec2 limited(const Vec2& turn) const;

    /// How far the probe gets, up to `most`. It passes thin things.
    double clear_length(const Vec3& from, const Vec3& direction, double most) const;
    /// As clear_length(), but quicker, since it stops at thin things too.
    double open_length(const Vec3& from, const Vec3& direction, double most) const;
    /// The length that gives the eye its room, and the least at which the character can still be seen. A line that
    /// goes down runs beside the body, and needs more.
    double roomy_length(const Vec3& direction) const;
    double least_length(const Vec3& direction) const;
    bool is_free(const Vec3& place) const;
    /// Where the head would be if it went this far and stopped at the first solid.
    Vec3 head_after(const Vec3& displacement, double body_radius) const;

private:
    bool is_thin(const Vec3& from, const Vec3& point) const;

    const CameraParams& params_;
    const CameraProbe& probe_;
    Vec3 head_;
    double length_;
    double yaw_;
    double pitch_;
};

} // namespace feelbench
