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

void shake_on_landing(const CameraParams& p, CameraState& state) {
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

void keep_in_view(const CameraParams& p, const Subject& subject, CameraState& state) {
    constexpr double share_for_a_target = 0.85;
    if (!row_of(p.rig).outside)
        return;
    const bool locked = state.lock_on.target != 0;
    const double share = p.keep_in_view == 0 && locked ? share_for_a_target : p.keep_in_view;
    // Where they do not all fit, the later win.
    const Vec3 head = subject.head();
    if (locked) {
        // One that is beside or behind the character is left to the tracking, which has a speed limit.
        const Vec3 way = state.lock_on.point - head;
        keep_in_picture(head + way * std::clamp(glm::dot(flat(way), heading(state.yaw.value)) / 4, 0.0, 1.0), share,
                        state);
    }
    if (share == 0)
        return;
    // From very near, only the head can be kept without wrenching the view about.
    const double extent = std::clamp((glm::distance(head, state.view.eye) - 0.6) / 1.2, 0.0, 1.0);
    for (const Vec3& point : {subject.chest(), subject.feet + up * subject.height})
        keep_in_picture(head + (point - head) * extent, share, state);
}

int find_occluder(const Subject& subject, const CameraProbe& probe, const Vec3& eye) {
    for (const Vec3& point : {subject.head(), subject.on_axis(subject.feet.y + subject.height / 2)})
        if (const auto hit = probe.cast(point, eye, 0))
            return hit->solid;
    return -1;
}

void set_lens(const CameraParams& p, const Subject& subject, CameraState& state) {
    state.view.lag = glm::distance(trailed_feet(state.pivot), subject.feet);
    state.view.opacity = opacity_from(p, subject, state.view.eye);
}

void run_pipeline(const RigContext& context, const CameraProbe& probe) {
    const CameraParams& p = context.params;
    CameraState& state = context.state;
    state.steering.added_yaw = 0;
    state.view.fov = std::clamp(p.fov * at_pitch(p.fov_curve, p, state) + state.widening.value, 1.0, 170.0);
    Arm arm = row_of(p.rig).place(context);
    aim(arm, state);
    frame_pivot(context, arm);
    clear_view(context, probe, arm);
    shake_on_landing(p, state);
    set_lens(p, context.subject, state);
}

/// What comes after any blend.
void finish_view(const RigContext& context, const CameraProbe& probe) {
    const CameraParams& p = context.params;
    View& view = context.state.view;
    keep_in_view(p, context.subject, context.state);
    shake_view(context);
    view.occluder = p.fade_occluders && row_of(p.rig).outside ? find_occluder(context.subject, probe, view.eye) : -1;
    if (context.report && context.state.lock_on.target != 0)
        context.report->point("camera.target", context.state.lock_on.point);
}

BlendState start_blend(const CameraParams& p, const View& from, const View& to) {
    return {{.eye = from.eye - to.eye,
             .yaw = wrap_degrees(from.yaw - to.yaw),
             .pitch = from.pitch - to.pitch,
             .fov = p.blend_changes ? from.fov - to.fov : 0,
             .distance = from.distance - to.distance,
             .wanted_distance = from.wanted_distance - to.wanted_distance,
             .opacity = from.opacity - to.opacity},
            p.blend_time};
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
    view.fov = std::clamp(view.fov + blend.offset.fov * weight, 1.0, 170.0);
    view.distance += blend.offset.distance * weight;
    view.wanted_distance += blend.offset.wanted_distance * weight;
    view.opacity = std::clamp(view.opacity + blend.offset.opacity * weight, 0.0, 1.0);
}

} // namespace

CameraState start_camera(const CameraParams& params, const Subject& subject, const CameraProbe& probe, Report* report,
                         const WrittenRules* rules) {
    CameraState state{.rig = params.rig,
                      .home = {subject.feet, subject.yaw},
                      .look = {.yaw = {subject.yaw}},
                      .pivot = start_pivot(subject),
                      .yaw = {subject.yaw},
                      .pitch = {params.pitch}};
    const RigContext context{params, subject, state, 0, report, rules};
    run_pipeline(context, probe);
    finish_view(context, probe);
    return state;
}

void step_camera(const RigContext& context, const CameraProbe& probe, bool jumped) {
    const auto& [params, subject, state, dt, report, rules] = context;
    const bool cut = state.rig != params.rig;
    const View before = state.view;
    settle_direction(params, subject, state);
    const double forward = forward_yaw(state.rig, state);
    state.rig = params.rig;
    follow_look(context, cut);
    follow_subject(context);
    smooth(state.widening, params.fov_gain * glm::length(flat(subject.velocity)), params.fov_smoothing, dt,
           context.law());
    run_pipeline({params, subject, state, cut ? 0 : dt, report, rules}, probe);
    if (cut || jumped)
        state.blend = start_blend(params, before, state.view);
    apply_blend(params, dt, state.blend, state.view);
    finish_view(context, probe);
    if (params.keep_direction && state.steering.stick != Vec2(0) && (cut || !row_of(params.rig).turns))
        state.steering.kept_yaw += wrap_degrees(forward - forward_yaw(params, state));
}

void turn_view(const Vec2& degrees, CameraState& state) {
    if (degrees == Vec2(0))
        return;
    state.view.yaw = wrap_degrees(state.view.yaw + degrees.x);
    state.view.pitch = clamp_length(state.view.pitch + degrees.y, 90);
    state.steering.added_yaw += degrees.x;
}

} // namespace feelbench
