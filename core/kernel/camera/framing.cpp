#include "core/kernel/camera/framing.h"

#include "core/kernel/camera/camera.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

/// The view's right, up and forward.
glm::dmat3 view_axes(const View& view) {
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    const Vec3 right = to_3d(right_of(heading(view.yaw)));
    return {right, glm::cross(right, forward), forward};
}

/// The whole picture's width and height, a metre from the eye.
Vec2 picture_size(const View& view) {
    const auto [sine, cosine] = portable::sin_cos(radians(view.fov / 2));
    return Vec2(picture_aspect, 1) * (2 * sine / cosine);
}

} // namespace

void describe(const Rows& own, FramingParams& p) {
    constexpr Range off_centre{-0.5, 0.5};
    own.flag("enabled", p.enabled, "Frame by zones",
             "Holds the character at a place in the picture. Drag the zones in the game view.");
    const Rows rows = own.when(p.enabled);
    rows.number("x", p.place.x, "Place across", "", {-0.4, 0.4}, off_centre,
                "The share of the picture's width that the character sits right of the middle.");
    rows.number("y", p.place.y, "Place up", "", {-0.4, 0.4}, off_centre,
                "The share of its height above the middle. Below shows more of what is ahead.");
    rows.number("dead_width", p.dead_zone.x, "Dead zone width", "", zero_to_one, {0, 2},
                "The character can cross this share of the picture without moving the camera.");
    rows.number("dead_height", p.dead_zone.y, "Dead zone height", "", zero_to_one, {0, 2},
                "The same up and down. A tall one keeps jumps from moving the picture.");
    rows.number("soft_width", p.soft_zone.x, "Soft zone width", "", zero_to_one, {0, 2},
                "Out to here the camera catches up gently. It never lets the character go further.");
    rows.number("soft_height", p.soft_zone.y, "Soft zone height", "", zero_to_one, {0, 2}, "The same up and down.");
    rows.smoothing("smoothing", p.smoothing, "Catching up", "m/s", 1,
                   "How the camera brings the character back from the soft zone to the dead zone.");
}

void frame_pivot(const RigContext& context, Arm& arm) {
    const FramingParams& p = context.params.framing;
    Smoothed<Vec3>& point = context.state.framing.point;
    const RigRow& rig = row_of(context.params.rig);
    const bool frames = p.enabled && rig.outside && !rig.placed;
    if (!frames || context.dt == 0)
        point = {arm.pivot};
    if (!frames)
        return;
    const glm::dmat3 axes = view_axes(context.state.view);
    const Vec2 size = picture_size(context.state.view) * std::max(glm::dot(arm.pivot - arm.eye, axes[2]), 0.0);
    const auto nearest_within = [&](const Vec2& zone) {
        const Vec3 offset = (point.value - arm.pivot) * axes;
        return arm.pivot + axes * Vec3(glm::clamp(Vec2(offset), -zone * size / 2.0, zone * size / 2.0), 0);
    };
    smooth(point, nearest_within(p.dead_zone), p.smoothing, context.dt, context.law());
    point.value = nearest_within(p.soft_zone);
    // The place counts from the middle of the picture, whatever the shoulder and the lift are.
    const Vec2 seen_at((arm.pivot - arm.eye) * axes);
    const Vec3 shift =
        point.value - arm.pivot + axes * Vec3(seen_at - p.place * size * Vec2(context.state.side.value, 1), 0);
    arm.start += shift;
    arm.eye += shift;
}

void keep_in_picture(const Vec3& point, double share, CameraState& state) {
    const Vec2 limit = picture_size(state.view) * (share / 2);
    // A turn one way moves the point a little the other way too, so it is done twice.
    for (int round = 0; round < 2; ++round) {
        const Vec3 seen = (point - state.view.eye) * view_axes(state.view);
        if (std::abs(seen.x) <= limit.x * seen.z && std::abs(seen.y) <= limit.y * seen.z)
            return;
        const auto excess = [&](double aside, double ahead, double slope) {
            const double angle = yaw_of({aside, -ahead});
            return angle - clamp_length(angle, -yaw_of({slope, -1}));
        };
        turn_view({excess(seen.x, std::abs(seen.z), limit.x), -excess(seen.y, seen.z, limit.y)}, state);
    }
}

} // namespace feelbench
