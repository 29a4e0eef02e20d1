#include "core/kernel/camera/camera.h"

#include "core/kernel/camera/clear_view.h"
#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"

namespace feelbench {
namespace {

void aim(const Arm& arm, CameraState& state) {
    const Vec3 sight = arm.pivot - arm.eye;
    const bool overhead = glm::dot(flat(sight), flat(sight)) < 1e-12;
    state.view.yaw = arm.aims && !overhead ? yaw_of(flat(sight)) : state.yaw.value;
    state.view.pitch = arm.aims ? pitch_of(sight) : state.pitch.value;
}

void shake(const CameraParams& p, CameraState& state) {
    const Vec2 angles = landing_shake(p, state.pivot);
    state.view.yaw = wrap_degrees(state.view.yaw + angles.x);
    state.view.pitch = clamp_length(state.view.pitch + angles.y, 90);
}

double opacity_from(const CameraParams& p, const Subject& subject, const Vec3& eye) {
    if (!row_of(p.rig).outside)
        return 0;
    if (p.fade_distance <= 0)
        return 1;
    const double gap = glm::distance(eye, subject.on_axis(eye.y)) - subject.radius;
    return std::clamp(gap / p.fade_distance, 0.0, 1.0);
}

void set_lens(const CameraParams& p, const Subject& subject, CameraState& state) {
    state.view.fov = std::clamp(p.fov + state.widening.value, 1.0, 170.0);
    state.view.lag = glm::distance(trailed_feet(state.pivot), subject.feet);
    state.view.opacity = opacity_from(p, subject, state.view.eye);
}

void run_pipeline(const RigContext& context, const CameraProbe& probe) {
    const Arm arm = row_of(context.params.rig).place(context);
    aim(arm, context.state);
    clear_view(context, probe, arm);
    shake(context.params, context.state);
    set_lens(context.params, context.subject, context.state);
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
    view.pitch = clamp_length(view.pitch + blend.offset.pitch * weight, 90);
    view.distance += blend.offset.distance * weight;
    view.wanted_distance += blend.offset.wanted_distance * weight;
    view.opacity = std::clamp(view.opacity + blend.offset.opacity * weight, 0.0, 1.0);
}

} // namespace

CameraState start_camera(const CameraParams& params, const Subject& subject, const CameraProbe& probe, Report* report) {
    CameraState state{.rig = params.rig,
                      .home = {subject.feet, subject.yaw},
                      .look = {.yaw = {subject.yaw}},
                      .pivot = start_pivot(subject),
                      .yaw = {subject.yaw},
                      .pitch = {params.pitch}};
    run_pipeline({params, subject, state, 0, report}, probe);
    return state;
}

void step_camera(const CameraParams& params, const Subject& subject, const CameraProbe& probe, double dt,
                 CameraState& state, Report* report) {
    const bool cut = state.rig != params.rig;
    const View before = state.view;
    state.rig = params.rig;
    follow_look(params, subject, dt, cut, state);
    follow_subject(params, subject, dt, state.pivot);
    smooth(state.widening, params.fov_gain * glm::length(flat(subject.velocity)), params.fov_smoothing, dt);
    run_pipeline({params, subject, state, cut ? 0 : dt, report}, probe);
    if (cut)
        state.blend = start_blend(before, state.view, params.blend_time);
    apply_blend(params, dt, state.blend, state.view);
}

} // namespace feelbench
