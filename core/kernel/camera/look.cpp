#include "core/kernel/camera/look.h"

#include <utility>

namespace feelbench {
namespace {

/// Swings the view back behind a moving subject, once the mouse has been left alone.
void recenter(const RigContext& context, LookState& look) {
    const auto& [p, subject, state, dt, report, rules] = context;
    if (!p.recenter || !row_of(p.rig).recenters)
        return;
    // A character that runs at the camera wants to see its own face, not to be chased round.
    const double behind = wrap_degrees(subject.yaw - look.yaw.value);
    const bool moving = glm::length(flat(subject.velocity)) > 0.1;
    if (!moving || look.idle_time <= p.recenter_delay + 1e-9 || std::abs(behind) > 150) {
        look.yaw.rate = 0;
        look.pitch.rate = 0;
        return;
    }
    smooth(look.yaw, look.yaw.value + behind, p.recenter_smoothing, dt, context.law());
    smooth(look.pitch, 0.0, p.recenter_smoothing, dt, context.law());
}

void swap_shoulder(const CameraParams& p, const Input& input, double dt, CameraState& state) {
    const auto button = static_cast<std::size_t>(p.swap_button);
    const bool pressed = button > 0 && input.*buttons[button - 1].held;
    state.swapped = state.swapped != (!std::exchange(state.swap_was_pressed, pressed) && pressed);
    if (const double side = state.swapped ? -1 : 1; state.side.value != side)
        smooth(state.side, side, {Law::spring, p.swap_time}, dt);
}

/// The mean share of its speed that the stick has over this tick, so that it turns as far at any tick rate.
double ramp_stick(const CameraParams& p, const Vec2& stick, double dt, double& time) {
    const double rising = std::clamp(p.stick_ramp - time, 0.0, dt);
    const double share = rising > 0 ? ((time + rising / 2) / p.stick_ramp * rising + dt - rising) / dt : 1;
    time = stick == Vec2(0) ? 0 : std::min(time + dt, p.stick_ramp);
    return share;
}

} // namespace

void steer_camera(const CameraParams& p, const LookInput& input, double dt, CameraState& state) {
    const RigRow& rig = row_of(p.rig);
    LookState& hands = state.look;
    const Vec2 seconds{p.invert_x ? -dt : dt, p.invert_y ? -dt : dt};
    const Vec2 stick = input.stick * seconds * ramp_stick(p, input.stick, dt, hands.stick_time);
    const Vec2 mouse = input.mouse * seconds;
    const Vec2 counts = mouse + stick * stick_as_mouse;
    const Vec2 degrees = p.stick_speed > 0 ? mouse * p.sensitivity + stick * p.stick_speed : counts * p.sensitivity;
    hands.idle_time = input.mouse == Vec2(0) && input.stick == Vec2(0) ? hands.idle_time + dt : 0;
    const bool locked = state.lock_on.target != 0;
    state.lock_on.flick += locked ? degrees.x : 0;
    hands.turn_rate = rig.turns && !locked ? -degrees.x / dt : 0;
    if (rig.turns && !locked)
        hands.yaw.value -= degrees.x;
    if (rig.tilts && rig.has_pitch && !locked)
        hands.pitch.value = clamped_offset(hands.pitch.value - degrees.y, p.pitch, p.min_pitch, p.max_pitch);
    if (rig.steer)
        rig.steer(p, counts, state);

    const double zoomed = hands.zoom - input.zoom * p.zoom_step * dt;
    hands.zoom = p.zoom_step > 0 ? clamped_offset(zoomed, p.distance, p.min_distance, p.max_distance) : 0;
}

void follow_look(const RigContext& context, bool cut) {
    const auto& [p, subject, state, dt, report, rules] = context;
    const RigRow& rig = row_of(p.rig);
    if (rig.turns)
        state.look.yaw.value += subject.turn;
    if (state.lock_on.target != 0)
        look_at_target(context);
    else
        recenter(context, state.look);
    swap_shoulder(p, subject.input, dt, state);
    const Smoothing lag = rig.tilts && !cut ? p.rotation_lag : Smoothing{};
    smooth(state.yaw, state.look.yaw.value, lag, dt, context.law());
    smooth(state.pitch, p.pitch + (rig.tilts ? state.look.pitch.value : 0), lag, dt, context.law());
    if (!cut)
        smooth(state.zoom, state.look.zoom, p.zoom_smoothing, dt, context.law());
}

void point_camera(const CameraParams& p, double yaw, double pitch, CameraState& state) {
    const RigRow& rig = row_of(p.rig);
    if (rig.turns)
        state.yaw = state.look.yaw = {yaw};
    if (rig.tilts && rig.has_pitch) {
        state.look.pitch = {clamped_offset(pitch - p.pitch, p.pitch, p.min_pitch, p.max_pitch)};
        state.pitch = {p.pitch + state.look.pitch.value};
    }
    state.look.idle_time = 0;
}

double forward_yaw(Rig rig, const CameraState& state) {
    const SteeringState& steering = state.steering;
    return (row_of(rig).steers_by_view ? state.view.yaw - steering.added_yaw : state.look.yaw.value) +
           steering.kept_yaw;
}

double at_pitch(const Curve& curve, const CameraParams& p, const CameraState& state) {
    const RigRow& rig = row_of(p.rig);
    if (!rig.tilts || !rig.has_pitch || curve == Curve{})
        return 1;
    return curve.at((state.pitch.value - p.min_pitch) / std::max(p.max_pitch - p.min_pitch, 1e-9));
}

void settle_direction(const CameraParams& p, const Subject& subject, CameraState& state) {
    constexpr double least_tilt = 0.2;
    constexpr double same_way = 0.8; ///< the cosine of about 37°
    const Vec2 stick = glm::length(subject.input.move) < least_tilt ? Vec2(0) : unit_or(subject.input.move);
    if (glm::dot(stick, state.steering.stick) > same_way)
        return;
    state.steering.stick = stick;
    state.steering.kept_yaw = 0;
    const RigRow& rig = row_of(p.rig);
    if (!rig.turns || !rig.tilts || subject.turns_with_look || state.lock_on.target != 0)
        return;
    const double slid = std::exchange(state.avoidance.escape.value.x, 0);
    state.look.yaw.value += slid;
    state.yaw.value += slid;
}

} // namespace feelbench
