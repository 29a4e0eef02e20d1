#pragma once

#include "core/animation/animation.h"
#include "core/camera/camera.h"
#include "core/motion/motion.h"
#include "core/steering/agent.h"
#include "core/world/body_state.h"

#include <cstdint>

namespace feelbench {

struct Character {
    Vec3 position{0}; ///< its feet
    Vec3 velocity{0}; ///< in the world, so with any platform's
    Vec2 carried{0};  ///< the part of that which comes from a platform, and lasts until the next landing
    Vec2 wanted{0};   ///< the velocity that the stick asks for
    MotionState motion;
    Footing footing;
    double floor_height = 0; ///< of the ground that it last stood on, or of its feet if they are lower
    bool crouched = false;
    bool crushed = false; ///< inside a moving solid, with no way out
    Mode mode = Mode::idle;
    double mode_time = 0;
    Events events;
    double landing_speed = 0; ///< of the last landing
    Vec3 acceleration{0};
    Vec3 jerk{0};
    double yaw_rate = 0;

    double yaw() const { return wrap_degrees(motion.yaw.value); }
    double speed() const { return glm::length(flat(velocity)); }
    bool operator==(const Character&) const = default;
};

struct Crowd {
    std::vector<Agent> agents; ///< group after group
    std::vector<int> group_sizes;
    /// For each group, one for each agent if it drives the character controller, and none otherwise.
    std::vector<std::vector<Character>> characters;

    bool operator==(const Crowd&) const = default;
};

/// Everything that changes. Copy it to keep a moment; stepping the copy gives what stepping the original would.
struct State {
    std::int64_t tick = 0;
    double time = 0;
    Input input; ///< of the last tick
    Character player;
    AnimationState animation;
    CameraState camera;
    Crowd crowd;
    std::vector<PropState> props;

    bool operator==(const State&) const = default;
};

/// Roughly how much memory a copy takes.
std::size_t size_in_bytes(const State& state);

} // namespace feelbench
