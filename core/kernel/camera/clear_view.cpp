#include "core/kernel/camera/clear_view.h"

namespace feelbench {
namespace {

bool collides(const CameraParams& p) {
    return p.collide && row_of(p.rig).outside && !row_of(p.rig).placed;
}

/// The body is known to be clear of the level, so the arm starts as far toward its place as a probe gets from there.
void guard_start(const CameraParams& p, const Subject& subject, const CameraProbe& probe, Arm& arm) {
    const auto reach = [&](const Vec3& from, const Vec3& to) {
        return from == to ? to : from + (to - from) * probe.clear_fraction(from, to, p.probe_radius);
    };
    const Vec3 pivot = reach(subject.on_axis(arm.pivot.y), arm.pivot);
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

void shorten(const RigContext& context, double blocked, Smoothed<double>& shortening) {
    const CameraParams& p = context.params;
    const bool pulling = blocked > shortening.value;
    smooth(shortening, blocked, pulling ? p.pull_in : p.push_out, context.dt, context.law());
    if (!collides(p) || (!pulling && shortening.value < blocked))
        shortening = {blocked};
}

/// Shortens the arm to what its probe finds clear.
void shorten_arm(const RigContext& context, const CameraProbe& probe, const Arm& arm) {
    const CameraParams& p = context.params;
    CameraState& state = context.state;
    View& view = state.view;
    const double length = view.wanted_distance;
    const double blocked = blocked_length(p, arm, length, probe);
    if (context.dt > 0)
        shorten(context, blocked, state.shortening);
    else
        state.shortening = {blocked};
    state.avoidance = {};
    view.distance = std::clamp(length - state.shortening.value, 0.0, length);
    view.eye = view.distance < length ? arm.start + (arm.eye - arm.start) * (view.distance / length) : arm.eye;
    if (context.report && row_of(p.rig).outside) {
        context.report->line("camera.arm", arm.start, view.eye);
        context.report->number("camera.blocked", blocked);
    }
}

void report_arm(const CameraParams& p, const Arm& arm, const CameraState& state, Report& report) {
    report.point("camera.pivot", arm.pivot);
    report.point("camera.eye", state.view.eye);
    if (!row_of(p.rig).outside)
        return;
    report.line("camera.wanted_arm", arm.start, arm.eye);
    if (collides(p) && p.probe_radius > 0)
        report.sphere("camera.probe", state.view.eye, p.probe_radius);
    if (p.dead_zone > 0)
        report.circle("camera.dead_zone", to_3d(state.pivot.focus, state.pivot.height.value), p.dead_zone);
}

} // namespace

void clear_view(const RigContext& context, const CameraProbe& probe, Arm arm) {
    const CameraParams& p = context.params;
    View& view = context.state.view;
    const bool avoids = collides(p) && p.avoid.enabled;
    if (collides(p) && p.guard_pivot && !avoids)
        guard_start(p, context.subject, probe, arm);
    view.eye = arm.eye;
    view.distance = view.wanted_distance = glm::distance(arm.start, arm.eye);
    if (avoids)
        avoid_occlusion(context, probe, arm);
    else
        shorten_arm(context, probe, arm);
    if (context.report)
        report_arm(p, arm, context.state, *context.report);
}

} // namespace feelbench
