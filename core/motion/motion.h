#pragma once

#include "core/math/report.h"
#include "core/motion/input.h"
#include "core/motion/mode.h"
#include "core/motion/motion_params.h"

namespace feelbench {

struct JumpState {
    double vertical_speed = 0;
    double coyote_left = 0;
    double buffer_left = 0;
    double cooldown_left = 0;
    int air_jumps_used = 0;
    bool was_held = false;
    bool from_jump = false; ///< in the air by a jump, not by a fall
    bool cuttable = false;  ///< letting go of the button has not cut this jump yet

    bool operator==(const JumpState&) const = default;
};

struct DashState {
    Vec2 direction{0};
    double time_left = 0;
    double cooldown_left = 0;
    bool was_held = false;
    bool active = false;

    bool operator==(const DashState&) const = default;
};

/// What a character remembers from one tick to the next, apart from where it is.
struct MotionState {
    Vec2 axes{0};            ///< the stick, after its ramp
    Smoothed<Vec2> velocity; ///< the ground model's, before any dash
    Vec2 wall{0};            ///< the normal of what blocked the last tick, or zero
    Smoothed<double> yaw;    ///< not wrapped
    double wanted_yaw = 0;
    JumpState jump;
    DashState dash;

    bool operator==(const MotionState&) const = default;
};

/// What a character knows of its surroundings as a tick begins.
struct Situation {
    bool grounded = false;
    bool can_jump = false; ///< grounded, or what the ground ray says if there is one
    bool crouched = false;
    double look_yaw = 0;
    double platform_rise = 0; ///< the upward speed that a jump inherits
};

/// What a character wants from one tick. Collision decides what it gets.
struct Intent {
    Vec3 displacement{0};
    Vec3 velocity{0}; ///< at the end of the tick
    Vec2 wanted{0};   ///< the velocity that the stick asks for
    bool jumped = false;
    bool dashed = false;
};

Intent plan_motion(const CharacterParams& params, const Input& input, const Situation& situation, double dt,
                   MotionState& state, Report* report);

/// `velocity` without its part against `push`, the change that walls made to a velocity.
Vec2 without_blocked(const Vec2& velocity, const Vec2& push);

/// Tells the ground model what the walls took away, so that it does not build up speed against them.
void absorb_push(const Vec2& push, MotionState& state);

} // namespace feelbench
