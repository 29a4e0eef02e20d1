#include "core/kernel/moves/stick.h"

namespace feelbench {
namespace {

/// Moves `axes` toward the stick's position, no faster than the key ramp allows.
void ramp_axes(const StickParams& params, const Vec2& stick, double dt, Vec2& axes) {
    for (int axis = 0; axis < 2; ++axis) {
        const double goal = clamp_length(stick[axis], 1);
        const double from = axes[axis] * goal < 0 ? 0 : axes[axis];
        axes[axis] = params.ramp_time > 0 ? move_toward(from, goal, dt / params.ramp_time) : goal;
    }
}

/// Applies the dead zone, the response curve and normalising.
Vec2 shaped_axes(const StickParams& params, const Vec2& axes) {
    const double travel = glm::length(axes);
    if (travel <= params.dead_zone)
        return Vec2(0);
    if (travel >= 1)
        return (params.normalize ? axes / travel : axes) * (params.digital ? 1 : params.response.at(1));
    if (params.digital)
        return axes / travel;
    const double live = (travel - params.dead_zone) / (1 - params.dead_zone);
    return axes * (params.response.at(params.curve == 1 ? live : portable::pow(live, params.curve)) / travel);
}

/// Turns the body, and returns by how much.
double turn_body(const MoveParams& p, const Vec2& axes, double look_yaw, double dt, const WrittenLaw& law,
                 MotionState& state) {
    const double before = state.yaw.value;
    if (p.controls == Controls::tank)
        state.wanted_yaw -= axes.x * p.turn_speed * dt;
    else if (p.controls == Controls::mouse_turn)
        state.wanted_yaw += wrap_degrees(look_yaw - state.wanted_yaw);
    else if (axes != Vec2(0))
        state.wanted_yaw = before + shortest_turn(before, look_yaw + yaw_of({axes.x, -axes.y}));
    smooth(state.yaw, state.wanted_yaw, p.turn_smoothing, dt, law);
    return state.yaw.value - before;
}

Vec2 wished_direction(const MoveParams& p, const Vec2& axes, const Vec2& forward) {
    if (p.controls == Controls::tank)
        return forward * axes.y;
    if (p.controls == Controls::camera_relative && p.along_facing)
        return forward * glm::length(axes);
    return forward * axes.y + right_of(forward) * axes.x;
}

} // namespace

Stick read_stick(const MoveContext& context, double look_yaw) {
    const CharacterParams& params = context.params;
    MotionState& state = context.character.motion;
    const MoveParams& move = params.move;
    ramp_axes(params.stick, context.input.move, context.dt, state.axes);
    const Vec2 axes = shaped_axes(params.stick, state.axes);
    const Smoothed<double> yaw_before = state.yaw;
    const double turn = turn_body(move, axes, look_yaw,
                                  context.dt * move.gain(move.turning_curve, flat(state.velocity)), context.law, state);
    const bool from_body = move.controls == Controls::tank || move.along_facing;
    const Vec2 forward = heading(from_body ? state.yaw.value : look_yaw);
    const Vec2 wished = wished_direction(move, axes, forward);
    const bool turns_first = move.controls == Controls::camera_relative && move.along_facing;
    const Vec2 aimed = turns_first ? rotate({axes.x, -axes.y}, look_yaw) : wished;
    return {axes, forward, wished, turn, aimed, yaw_before};
}

} // namespace feelbench
