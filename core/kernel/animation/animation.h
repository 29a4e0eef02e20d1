#pragma once

#include "core/kernel/animation/animation_params.h"
#include "core/kernel/moves/mode.h"

// The animation's clock and weights. They hold nothing of any model, so a simulation never loads one; a Figure
// (figure.h) turns them into a pose.
namespace feelbench {

/// How far one role's clip has played: `seconds`, plus the time that the clip's own steps take to cover `metres`.
struct ClipClock {
    double seconds = 0;
    double metres = 0;

    bool operator==(const ClipClock&) const = default;
};

struct AnimationState {
    Role role = Role::idle; ///< the one fading in. In the blend style, idle stands for the mix of idle, walk and run.
    double role_time = 0;
    PerRole<float> fades{{1}};   ///< each role's share of the cross-fade
    PerRole<float> weights{{1}}; ///< each role's share of the pose
    PerRole<ClipClock> clocks;
    /// If set, each gait's clock runs at its share of the gaits' weight, and the cycles that they have played add up to
    /// one phase for all of them.
    bool in_phase = false;
    double rate = 1;     ///< of the clips that are not gaits
    ClipClock gait_rate; ///< what the gaits' clocks gain each second
    Smoothed<double> speed_value;
    Vec2 velocity{0};  ///< over the ground beneath
    Vec2 travel{0};    ///< where the model is turned toward, if it is 1 long or more
    Vec2 lean{0};      ///< degrees, toward that direction in the world
    double squash = 0; ///< the share of its height that the model has lost
    double landed_time = 0;
    double landed_force = 0;

    bool operator==(const AnimationState&) const = default;
};

/// A mantle's clock runs to this, however long the climb and the clip are.
inline constexpr double mantle_clip_seconds = 0.45;

/// All that the animation looks at, taken after the body has moved.
struct AnimationFacts {
    Mode mode = Mode::idle;
    Events events;
    Vec2 velocity{0}; ///< over the ground beneath
    double stick = 0; ///< how far over, from 0 to 1
    bool running = false;
    bool strafes = false;
    double landing_speed = 0;
    double climbing_speed = 0;
    double mantle_progress = 0;
    bool holds_on = false; ///< to a ledge or a wall, which the hands must stay on
    Vec2 tilt{0};          ///< the lean that the move asks for
};

void step_animation(const AnimationParams& params, const AnimationFacts& facts, double dt, AnimationState& state,
                    const WrittenLaw& law = {});

/// The way that a model faces on a body that faces `yaw`.
double model_yaw(const AnimationState& state, double yaw);

/// Runs the clocks on, or back, with the weights as they are.
void advance_clocks(AnimationState& state, double seconds);

/// For drawing between two ticks.
AnimationState between(const AnimationState& before, const AnimationState& after, double share, double dt);

/// The state of something that has no animation of its own, such as an agent, from how fast and how far it has gone.
AnimationState walking_state(const AnimationParams& params, double speed, double travelled, double time);

} // namespace feelbench
