#include "core/kernel/camera/pivot.h"

namespace feelbench {
namespace {

template <class T>
void trail(Smoothed<T>& current, const T& goal, const T& anchor, const Smoothing& lag, const RigContext& context) {
    smooth(current, goal, lag, context.dt, context.law());
    if (current.value != anchor)
        current.value = anchor + clamp_length(current.value - anchor, context.params.max_lag);
}

/// From 0 on landing to 1 when its effects are over.
double landing_progress(const CameraParams& p, const PivotState& state) {
    return std::min(state.impact_age / p.landing_time, 1.0);
}

} // namespace

PivotState start_pivot(const Subject& subject) {
    return {.focus = flat(subject.feet),
            .ground = {flat(subject.feet)},
            .height = {subject.feet.y},
            .stature = {subject.stature},
            .held_height = subject.feet.y};
}

void follow_subject(const RigContext& context) {
    const CameraParams& p = context.params;
    const Subject& subject = context.subject;
    const double dt = context.dt;
    PivotState& state = context.state.pivot;
    const Vec2 feet = flat(subject.feet);
    const bool outside = row_of(p.rig).outside;
    if (outside) {
        state.focus = feet + clamp_length(state.focus - feet, p.dead_zone);
        smooth(state.ahead, flat(subject.velocity) * p.look_ahead, p.look_ahead_smoothing, dt, context.law());
        const Vec2 goal = state.focus + state.ahead.value;
        trail(state.ground, goal, goal, p.lag, context);
    } else {
        state.focus = feet;
        state.ahead = {};
        state.ground = {feet};
    }

    const bool holds = outside && p.hold_height && !subject.grounded;
    state.held_height = holds ? std::min(state.held_height, subject.feet.y) : subject.feet.y;
    trail(state.height, state.held_height, subject.feet.y, p.vertical_lag, context);
    smooth(state.stature, subject.stature, p.crouch_smoothing, dt, context.law());

    state.impact_age += dt;
    if (subject.landing_speed > 0) {
        state.impact = subject.landing_speed;
        state.impact_age = 0;
    }
}

Vec3 pivot_point(const CameraParams& p, const PivotState& state) {
    // This cubic rises to 1 a third of the way through, and comes back with no jolt.
    const double progress = landing_progress(p, state);
    const double dip = state.impact * (p.landing_dip * p.shake.comfort) * 6.75 * progress * square(1 - progress);
    return trailed_feet(state) + up * (p.pivot_height * state.stature.value - dip);
}

Vec2 landing_shake(const CameraParams& p, const PivotState& state) {
    const double strength = state.impact * (p.landing_shake * p.shake.comfort) * square(1 - landing_progress(p, state));
    if (strength == 0)
        return Vec2(0);
    // Two unrelated frequencies, both low enough to show at 30 ticks a second.
    const double phase = 2 * pi * state.impact_age;
    return Vec2(portable::sin(7 * phase) / 2, -portable::sin(11 * phase)) * strength;
}

} // namespace feelbench
