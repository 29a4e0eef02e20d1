#pragma once

#include "core/kernel/animation/animation.h"
#include "core/kernel/camera/camera.h"
#include "core/kernel/steering/crowd.h"
#include "core/levels/props.h"

#include <cstdint>

namespace feelbench {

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
