#include "core/kernel/moves/locomotion.h"

#include "core/kernel/moves/ground_models.h"
#include "core/kernel/moves/jump.h"

#include <utility>

namespace feelbench {
namespace {

/// Runs the ground model for `dt` seconds, and returns the velocity to move by.
Vec2 run_ground_model(const MoveParams& p, const Drive& drive, double turn, double dt, Smoothed<Vec2>& velocity) {
    const bool swings = p.along_facing && turn != 0;
    if (swings)
        velocity = {rotate(velocity.value, turn), rotate(velocity.rate, turn)};
    Smoothed<Vec2> halfway = velocity;
    approach_velocity(p, drive, dt, velocity);
    if (p.integration == MoveIntegration::stepped)
        return velocity.value;
    approach_velocity(p, drive, dt / 2, halfway);
    return swings ? rotate(halfway.value, -turn / 2) : halfway.value;
}

/// The vectors are drawn from where the body ends up, which is not known yet.
void report_stick(const MoveContext& context, double speed, Report& report) {
    const Stick& stick = context.stick;
    report.vector("move.forward", Vec3(0), to_3d(stick.forward));
    report.vector("move.right", Vec3(0), to_3d(right_of(stick.forward)));
    report.vector("move.input", Vec3(0), to_3d(stick.wished));
    report.vector("move.wanted", Vec3(0), to_3d(context.character.wanted));
    report.vector("move.previous", Vec3(0), to_3d(flat(context.character.motion.velocity)));
    report.number("move.axis_x", stick.axes.x);
    report.number("move.axis_y", stick.axes.y);
    report.number("move.top_speed", speed);
}

} // namespace

double top_speed(const MoveContext& context) {
    const MoveParams& p = context.params.move;
    const Vec2& axes = context.stick.axes;
    const bool crouched = context.character.crouched;
    const double walking = p.walk_speed * (crouched ? p.crouch_scale : 1);
    const double forward = context.input.run && !crouched ? p.run_speed : walking;
    if (p.controls == Controls::camera_relative || axes.y >= 0)
        return forward;
    const double backward_share = p.controls == Controls::tank ? 1 : -axes.y / glm::length(axes);
    return portable::lerp(forward, walking * p.back_scale, backward_share);
}

Vec2 follow_stick(MoveContext& context, double seconds) {
    Character& character = context.character;
    const double speed = top_speed(context);
    character.wanted = context.stick.wished * speed;
    if (context.report)
        report_stick(context, speed, *context.report);
    if (seconds == 0)
        return Vec2(0);
    const double tilt = std::min(glm::length(context.stick.wished), 1.0);
    const MoveParams& p = context.params.move;
    Smoothed<Vec2> velocity = character.motion.flat_velocity();
    const Drive drive{character.wanted,
                      tilt,
                      context.was_grounded,
                      character.motion.wall,
                      p.gain(p.acceleration_curve, velocity.value),
                      p.gain(p.turning_curve, velocity.value),
                      context.law};
    const Vec2 travel = run_ground_model(p, drive, context.stick.turn, seconds, velocity);
    character.motion.set_flat_velocity(velocity);
    return travel;
}

double apply_gravity(MoveContext& context, double seconds) {
    MotionState& own = context.character.motion;
    const Gravity gravity{context.params.jump, own.jump.from_jump, context.input.jump};
    const double before = own.velocity.y;
    const double rise = gravity.apply(seconds, own.velocity.y);
    if (context.report) {
        context.report->number("jump.previous_speed", before);
        context.report->number("jump.gravity", gravity.at(before));
        context.report->number("jump.rise", rise);
    }
    return rise;
}

Vec2 ignore_stick(MoveContext& context, double seconds) {
    const Vec2 wished = std::exchange(context.stick.wished, Vec2(0));
    const Vec2 travel = follow_stick(context, seconds);
    context.stick.wished = wished;
    return travel;
}

double fall_slowly(MoveContext& context, double limit, double braking) {
    double& speed = context.character.motion.velocity.y;
    if (speed >= -limit) {
        JumpParams capped = context.params.jump;
        capped.max_fall_speed = std::min(capped.max_fall_speed, limit);
        return Gravity{capped}.apply(context.dt, speed);
    }
    const double before = std::exchange(speed, std::min(speed + braking * context.dt, -limit));
    return (before + speed) / 2 * context.dt;
}

void face(MoveContext& context, const Vec2& direction) {
    constexpr Smoothing quickly{Law::half_life, 0.03};
    if (context.params.move.controls != Controls::camera_relative || direction == Vec2(0))
        return;
    MotionState& own = context.character.motion;
    own.yaw = context.stick.yaw_before;
    own.wanted_yaw = own.yaw.value + shortest_turn(own.yaw.value, yaw_of(direction));
    smooth(own.yaw, own.wanted_yaw, quickly, context.dt);
}

Motion steady_motion(MoveContext& context, const Vec3& velocity) {
    MotionState& own = context.character.motion;
    own.velocity = velocity;
    own.velocity_rate = Vec2(0);
    context.character.wanted = flat(velocity);
    return {velocity * context.dt, velocity};
}

void take_hold(MoveContext& context) {
    Character& character = context.character;
    regain_footing(character);
    character.knockback = character.carried = Vec2(0);
    character.motion.velocity = Vec3(0);
    character.events.grabbed = true;
}

bool is_knocked_loose(const Character& character) {
    return character.knockback != Vec2(0) || character.motion.jump.launched || character.events.jumped;
}

Motion ordinary_motion(MoveContext& context, double gain) {
    const Vec2 travel = follow_stick(context, context.dt) * (gain * context.dt);
    const double rise = apply_gravity(context, context.dt);
    const Vec3& velocity = context.character.motion.velocity;
    return {to_3d(travel, rise), to_3d(flat(velocity) * gain, velocity.y), context.character.ground.grounded};
}

} // namespace feelbench
