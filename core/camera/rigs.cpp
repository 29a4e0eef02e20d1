#include "core/camera/rigs.h"

#include "core/camera/pivot.h"

namespace feelbench {
namespace {

double zoomed_distance(const CameraParams& p, const CameraState& state) {
    return std::max(p.distance + state.zoom.value, 0.0);
}

double wanted_pitch(const CameraParams& p, const CameraState& state) {
    return p.rig == Rig::fixed ? p.pitch : p.pitch + state.look.pitch.value;
}

Vec3 tail_point(const CameraParams& p, const Subject& subject, const CameraState& state) {
    return trailed_feet(state.pivot) + lift(heading(subject.yaw) * -zoomed_distance(p, state), p.tail_height);
}

Vec3 orbit_point(const CameraParams& p, const CameraState& state) {
    return lift(state.pivot.ground.value - heading(state.yaw.value) * zoomed_distance(p, state),
                state.base_height + p.height + state.look.height);
}

void tow_follower(const CameraParams& p, const Subject& subject, double dt, CameraState& state, Report* report) {
    const Vec3 feet = trailed_feet(state.pivot);
    const Vec3 tail = tail_point(p, subject, state);
    const Vec3 away = state.follower.value - feet;
    if (p.keep_distance)
        state.follower.value = feet + unit_or(away, unit_or(tail - feet)) * zoomed_distance(p, state);
    if (report) {
        report->number("camera.follower_gap", glm::length(away));
        report->point("camera.pushed_follower", state.follower.value);
    }
    smooth(state.follower, tail, p.tail_smoothing, dt);
}

} // namespace

void settle_rig(const CameraParams& p, const Subject& subject, CameraState& state) {
    state.rig = p.rig;
    if (p.rig == Rig::fixed)
        state.look.yaw = {state.base_yaw + p.yaw};
    state.yaw = {state.look.yaw.value};
    state.pitch = {wanted_pitch(p, state)};
    state.follower = {p.rig == Rig::follower ? tail_point(p, subject, state) : orbit_point(p, state)};
}

void advance_rig(const CameraParams& p, const Subject& subject, double dt, CameraState& state, Report* report) {
    const Smoothing lag = p.rig == Rig::fixed || p.rig == Rig::follower ? Smoothing{} : p.rotation_lag;
    smooth(state.yaw, state.look.yaw.value, lag, dt);
    smooth(state.pitch, wanted_pitch(p, state), lag, dt);
    smooth(state.zoom, state.look.zoom, p.zoom_smoothing, dt);
    if (p.rig == Rig::follower)
        tow_follower(p, subject, dt, state, report);
    else if (p.rig == Rig::orbit)
        smooth(state.follower, orbit_point(p, state), p.eye_smoothing, dt);
}

Arm arm_of(const CameraParams& p, const Subject& subject, const CameraState& state, Report* report) {
    const Vec3 pivot = pivot_point(p, state.pivot);
    switch (p.rig) {
    case Rig::first_person:
        return {pivot, pivot, pivot};
    case Rig::follower:
        if (report) {
            report->point("camera.follower", state.follower.value);
            report->point("camera.tail", tail_point(p, subject, state));
        }
        return {pivot, pivot, state.follower.value + up * p.lift, true};
    case Rig::orbit:
        if (report) {
            report->circle("camera.orbit", lift(state.pivot.ground.value, orbit_point(p, state).y),
                           zoomed_distance(p, state));
            report->number("camera.orbit_angle", wrap_degrees(state.yaw.value));
        }
        return {pivot, pivot, state.follower.value, true};
    default:
        const Vec2 level = heading(state.yaw.value);
        const double sine = std::sin(radians(state.pitch.value));
        const double cosine = std::cos(radians(state.pitch.value));
        const Vec3 start = pivot + lift(right_of(level) * p.shoulder) + lift(level * -sine, cosine) * p.lift;
        return {pivot, start, start - lift(level * cosine, sine) * zoomed_distance(p, state)};
    }
}

} // namespace feelbench
