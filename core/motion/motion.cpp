#include "core/motion/motion.h"

#include "core/motion/ground_models.h"
#include "core/motion/jump.h"
#include "core/motion/stick.h"

namespace feelbench {
namespace {

Vec2 along_axes(const Vec2& axes, const Vec2& forward) {
    return forward * axes.y + right_of(forward) * axes.x;
}

/// Turns the body, and returns by how much.
double turn_body(const MoveParams& p, const Vec2& axes, double look_yaw, double dt, MotionState& state) {
    const double before = state.yaw.value;
    if (p.controls == Controls::tank)
        state.wanted_yaw -= axes.x * p.turn_speed * dt;
    else if (p.controls == Controls::mouse_turn)
        state.wanted_yaw += wrap_degrees(look_yaw - state.wanted_yaw);
    else if (axes != Vec2(0))
        state.wanted_yaw = before + shortest_turn(before, look_yaw + yaw_of({axes.x, -axes.y}));
    smooth(state.yaw, state.wanted_yaw, p.turn_smoothing, dt);
    return state.yaw.value - before;
}

/// The stick on the ground plane: 1 long when it is fully over.
Vec2 wished_direction(const MoveParams& p, const Vec2& axes, const Vec2& forward) {
    if (p.controls == Controls::tank)
        return forward * axes.y;
    if (p.controls == Controls::camera_relative && p.along_facing)
        return forward * glm::length(axes);
    return along_axes(axes, forward);
}

double top_speed(const MoveParams& p, const Vec2& axes, bool running, bool crouched) {
    const double walking = p.walk_speed * (crouched ? p.crouch_scale : 1);
    const double forward = running && !crouched ? p.run_speed : walking;
    if (p.controls == Controls::camera_relative || axes.y >= 0)
        return forward;
    const double backward_share = p.controls == Controls::tank ? 1 : -axes.y / glm::length(axes);
    return std::lerp(forward, walking * p.back_scale, backward_share);
}

/// Runs the dash's timers, and returns how many seconds of this tick are spent in a burst.
double run_dash(const DashParams& p, bool held, const Vec2& direction, double dt, DashState& state, Intent& intent) {
    const bool pressed = held && !state.was_held;
    state.was_held = held;
    intent.dashed = pressed && (p.mode == DashMode::held || (p.mode == DashMode::burst && state.cooldown_left < 1e-9));
    if (p.mode != DashMode::burst) {
        state = {.was_held = held, .active = held && p.mode == DashMode::held};
        return 0;
    }
    if (intent.dashed) {
        state.direction = direction;
        state.time_left = p.duration;
        state.cooldown_left = p.duration + p.cooldown;
    }
    state.active = state.time_left > 1e-9;
    const double bursting = state.active ? std::min(state.time_left, dt) : 0;
    state.time_left -= bursting;
    state.cooldown_left = std::max(state.cooldown_left - dt, 0.0);
    return bursting;
}

/// Runs the ground model for `dt` seconds, and returns the velocity to move by.
Vec2 run_ground_model(const MoveParams& p, const Drive& drive, double turn, double dt, Smoothed<Vec2>& velocity) {
    const bool swings = p.along_facing && turn != 0;
    if (swings)
        velocity = {turned(velocity.value, turn), turned(velocity.rate, turn)};
    Smoothed<Vec2> halfway = velocity;
    approach_velocity(p, drive, dt, velocity);
    if (p.integration == MoveIntegration::stepped)
        return velocity.value;
    approach_velocity(p, drive, dt / 2, halfway);
    return swings ? turned(halfway.value, -turn / 2) : halfway.value;
}

} // namespace

Intent plan_motion(const CharacterParams& params, const Input& input, const Situation& situation, double dt,
                   MotionState& state, Report* report) {
    const MoveParams& move = params.move;
    Intent intent;
    ramp_axes(params.stick, input.move, dt, state.axes);
    const Vec2 axes = shaped_axes(params.stick, state.axes);
    const double turn = turn_body(move, axes, situation.look_yaw, dt, state);
    const bool from_body = move.controls == Controls::tank || move.along_facing;
    const Vec2 forward = heading(from_body ? state.yaw.value : situation.look_yaw);
    const Vec2 wished = wished_direction(move, axes, forward);
    const double speed = top_speed(move, axes, input.run, situation.crouched);
    intent.wanted = wished * speed;

    intent.jumped = try_jump(params.jump, input.jump, situation, dt, state.jump);
    const Vec2 dash_direction = input.dash ? unit_or(wished, heading(state.yaw.value)) : Vec2(0);
    const double bursting = run_dash(params.dash, input.dash, dash_direction, dt, state.dash, intent);
    const double gain = state.dash.active && params.dash.mode == DashMode::held ? params.dash.multiplier : 1;
    const Vec2 burst = state.dash.direction * params.dash.speed;
    if (bursting > 0)
        state.velocity = {limited(burst, speed)};

    const Vec2 before = state.velocity.value;
    const double steered = dt - bursting > 1e-9 ? dt - bursting : 0;
    Vec2 travel = burst * bursting;
    const Drive drive{intent.wanted, std::min(glm::length(wished), 1.0), situation.grounded, state.wall};
    state.wall = Vec2(0);
    if (steered > 0)
        travel += run_ground_model(move, drive, turn, steered, state.velocity) * (gain * steered);

    const bool may_hover = bursting > 0 && params.dash.hover && !intent.jumped;
    const bool hovers = may_hover && (intent.dashed || state.jump.vertical_speed <= 0);
    if (hovers)
        state.jump.vertical_speed = 0;
    const double rising = state.jump.vertical_speed;
    intent.displacement = lift(travel, fall(params.jump, hovers ? steered : dt, state.jump));
    intent.velocity = lift(steered > 0 ? state.velocity.value * gain : burst, state.jump.vertical_speed);

    if (report) {
        // The caller knows where the body ends up, and moves these marks there.
        report->vector("move.forward", Vec3(0), lift(forward));
        report->vector("move.right", Vec3(0), lift(right_of(forward)));
        report->vector("move.input", Vec3(0), lift(wished));
        report->vector("move.wanted", Vec3(0), lift(intent.wanted));
        report->vector("move.previous", Vec3(0), lift(before));
        report->number("move.axis_x", axes.x);
        report->number("move.axis_y", axes.y);
        report->number("move.top_speed", speed);
        report->number("jump.previous_speed", rising);
        report->number("jump.gravity", gravity_at(params.jump, state.jump, rising));
        report->number("jump.rise", intent.displacement.y);
    }
    return intent;
}

Vec2 without_blocked(const Vec2& velocity, const Vec2& push) {
    const Vec2 normal = unit_or(push);
    return velocity - normal * std::min(glm::dot(velocity, normal), 0.0);
}

void absorb_push(const Vec2& push, MotionState& state) {
    state.velocity = {without_blocked(state.velocity.value, push), without_blocked(state.velocity.rate, push)};
    state.wall = unit_or(push);
}

} // namespace feelbench
