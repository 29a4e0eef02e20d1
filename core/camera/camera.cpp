#include "core/camera/camera.h"

#include "core/camera/look.h"
#include "core/camera/pivot.h"
#include "core/camera/rigs.h"

namespace feelbench {
namespace {

bool collides(const CameraParams& p) {
    return p.collide && p.rig != Rig::first_person;
}

/// The point of the capsule's axis that is nearest to a height.
Vec3 on_axis(const Subject& subject, double height) {
    const double top = std::max(subject.height - subject.radius, subject.radius);
    return subject.feet + up * std::clamp(height - subject.feet.y, subject.radius, top);
}

/// The body is known to be clear of the level, so the arm starts as far toward its place as a probe gets from there.
void guard_start(const CameraParams& p, const Subject& subject, const CameraProbe& probe, Arm& arm) {
    const auto reach = [&](const Vec3& from, const Vec3& to) {
        return from == to ? to : from + (to - from) * probe.clear_fraction(from, to, p.probe_radius);
    };
    const Vec3 pivot = reach(on_axis(subject, arm.pivot.y), arm.pivot);
    const Vec3 start = arm.start == arm.pivot ? pivot : reach(pivot, pivot + arm.start - arm.pivot);
    if (!arm.aims)
        arm.eye += start - arm.start;
    arm.start = start;
}

/// How much of the arm's length the level takes away.
double blocked_length(const CameraParams& p, const Arm& arm, double length, const CameraProbe& probe) {
    const double clear = collides(p) && length > 0 ? probe.clear_fraction(arm.start, arm.eye, p.probe_radius) : 1;
    return clear < 1 ? std::min(length * (1 - clear) + p.margin, length) : 0;
}

void shorten(const CameraParams& p, double blocked, double dt, Smoothed<double>& shortening) {
    const bool pulling = blocked > shortening.value;
    smooth(shortening, blocked, pulling ? p.pull_in : p.push_out, dt);
    if (!collides(p) || (!pulling && shortening.value < blocked))
        shortening = {blocked};
}

double opacity_from(const CameraParams& p, const Subject& subject, const Vec3& eye) {
    if (p.rig == Rig::first_person)
        return 0;
    if (p.fade_distance <= 0)
        return 1;
    const double gap = glm::distance(eye, on_axis(subject, eye.y)) - subject.radius;
    return std::clamp(gap / p.fade_distance, 0.0, 1.0);
}

void report_arm(const CameraParams& p, const Arm& arm, const CameraState& state, double blocked, Report& report) {
    report.point("camera.pivot", arm.pivot);
    report.point("camera.eye", state.view.eye);
    if (p.rig == Rig::first_person)
        return;
    report.line("camera.arm", arm.start, state.view.eye);
    report.line("camera.wanted_arm", arm.start, arm.eye);
    report.number("camera.blocked", blocked);
    if (collides(p) && p.probe_radius > 0)
        report.sphere("camera.probe", state.view.eye, p.probe_radius);
    if (p.dead_zone > 0)
        report.circle("camera.dead_zone", lift(state.pivot.focus, state.pivot.height.value), p.dead_zone);
}

/// Works out the view. With a `dt` of 0, collision takes full effect at once.
void frame(const CameraParams& p, const Subject& subject, const CameraProbe& probe, double dt, CameraState& state,
           Report* report) {
    Arm arm = arm_of(p, subject, state, report);
    if (collides(p) && p.guard_pivot)
        guard_start(p, subject, probe, arm);
    const double length = glm::distance(arm.start, arm.eye);
    const double blocked = blocked_length(p, arm, length, probe);
    if (dt > 0)
        shorten(p, blocked, dt, state.shortening);
    else
        state.shortening = {blocked};

    View& view = state.view;
    view.wanted_distance = length;
    view.distance = std::clamp(length - state.shortening.value, 0.0, length);
    view.eye = view.distance < length ? arm.start + (arm.eye - arm.start) * (view.distance / length) : arm.eye;
    const Vec3 sight = arm.pivot - arm.eye;
    const bool overhead = glm::dot(flat(sight), flat(sight)) < 1e-12;
    const Vec2 shake = landing_shake(p, state.pivot);
    view.yaw = wrap_degrees((arm.aims && !overhead ? yaw_of(flat(sight)) : state.yaw.value) + shake.x);
    view.pitch = limited((arm.aims ? pitch_of(sight) : state.pitch.value) + shake.y, 90);
    view.fov = std::clamp(p.fov + state.widening.value, 1.0, 170.0);
    view.lag = glm::distance(trailed_feet(state.pivot), subject.feet);
    view.opacity = opacity_from(p, subject, view.eye);
    if (report)
        report_arm(p, arm, state, blocked, *report);
}

BlendState start_blend(const View& from, const View& to, double seconds) {
    return {{.eye = from.eye - to.eye,
             .yaw = wrap_degrees(from.yaw - to.yaw),
             .pitch = from.pitch - to.pitch,
             .fov = 0,
             .distance = from.distance - to.distance,
             .wanted_distance = from.wanted_distance - to.wanted_distance,
             .opacity = from.opacity - to.opacity},
            seconds};
}

void apply_blend(const CameraParams& p, double dt, BlendState& blend, View& view) {
    blend.time_left = std::clamp(blend.time_left - dt, 0.0, p.blend_time);
    if (blend.time_left == 0)
        return;
    const double left = blend.time_left / p.blend_time;
    const double weight = left * left * (3 - 2 * left);
    view.eye += blend.offset.eye * weight;
    view.yaw = wrap_degrees(view.yaw + blend.offset.yaw * weight);
    view.pitch = limited(view.pitch + blend.offset.pitch * weight, 90);
    view.distance += blend.offset.distance * weight;
    view.wanted_distance += blend.offset.wanted_distance * weight;
    view.opacity = std::clamp(view.opacity + blend.offset.opacity * weight, 0.0, 1.0);
}

} // namespace

CameraState start_camera(const CameraParams& params, const Subject& subject, const CameraProbe& probe, Report* report) {
    CameraState state{.base_yaw = subject.yaw,
                      .base_height = subject.feet.y,
                      .look = {.yaw = {subject.yaw}},
                      .pivot = start_pivot(subject)};
    settle_rig(params, subject, state);
    frame(params, subject, probe, 0, state, report);
    return state;
}

void step_camera(const CameraParams& params, const Subject& subject, const CameraProbe& probe, double dt,
                 CameraState& state, Report* report) {
    if (params.rig != Rig::fixed)
        state.look.yaw.value += subject.turn;
    recenter(params, subject, dt, state.look);
    follow_subject(params, subject, dt, state.pivot);
    smooth(state.widening, params.fov_gain * glm::length(flat(subject.velocity)), params.fov_smoothing, dt);

    if (state.rig == params.rig) {
        advance_rig(params, subject, dt, state, report);
        frame(params, subject, probe, dt, state, report);
    } else {
        const View before = state.view;
        settle_rig(params, subject, state);
        frame(params, subject, probe, 0, state, report);
        state.blend = start_blend(before, state.view, params.blend_time);
    }
    apply_blend(params, dt, state.blend, state.view);
}

} // namespace feelbench
