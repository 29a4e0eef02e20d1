#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_orbit(const Rows& rows, CameraParams& params) {
    OrbitParams& p = params.rigs.orbit;
    rows.number("height", p.height, "Height", "m", {0, 15}, any_number,
                "The eye's starting height in the world, from the spawn. It does not rise with the character.");
    rows.number("min_height", p.min_height, "Lowest", "m", {0, 15}, any_number,
                "The mouse cannot bring the eye lower than this.");
    rows.number("max_height", p.max_height, "Highest", "m", {0, 30}, any_number,
                "The mouse cannot raise the eye higher than this.");
    rows.smoothing("eye_smoothing", p.eye_smoothing, "Eye", "m/s", 2,
                   "How the eye moves to its place on the circle. It goes straight there, so it cuts inside.");
    rows.number("height_sensitivity", p.height_sensitivity, "Height sensitivity", "m/count", {0, 0.1}, not_negative,
                "How far the eye rises for each count that the mouse moves down.");
}

void raise_by_mouse(const CameraParams& params, const Vec2& counts, CameraState& state) {
    const OrbitParams& p = params.rigs.orbit;
    double& rise = state.rigs.orbit.rise;
    rise = clamped_offset(rise + counts.y * p.height_sensitivity, p.height, p.min_height, p.max_height);
}

Arm place_orbit(const RigContext& context) {
    const CameraParams& p = context.params;
    CameraState& state = context.state;
    OrbitMemory& orbit = state.rigs.orbit;
    const double radius = zoomed_distance(p, state);
    const Vec3 center = to_3d(state.pivot.ground.value, state.home.position.y + p.rigs.orbit.height + orbit.rise);
    const Vec3 place = center - to_3d(heading(state.yaw.value) * radius);
    smooth(orbit.eye, place, context.dt > 0 ? p.rigs.orbit.eye_smoothing : Smoothing{}, context.dt, context.law());
    if (context.report) {
        context.report->circle("camera.orbit", center, radius);
        context.report->number("camera.orbit_angle", wrap_degrees(state.yaw.value));
    }
    const Vec3 pivot = pivot_point(p, state.pivot);
    return {pivot, pivot, orbit.eye.value, true};
}

} // namespace

const RigRow orbit_rig{
    .name = "orbit",
    .tilts = true,
    .recenters = true,
    .steers_by_view = true,
    .describe = describe_orbit,
    .steer = raise_by_mouse,
    .place = place_orbit,
};

} // namespace feelbench
