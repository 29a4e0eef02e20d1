#pragma once

#include "core/kernel/moves/body.h"

namespace feelbench {

/// One tick, and the world that it happens in.
struct Tick {
    const CollisionWorld& world;
    double time = 0; ///< as it begins
    double dt = 0;
    const Rule* written_law = nullptr; ///< the preset's
};

/// Where the player looks, which is what the stick is read against.
struct Gaze {
    double yaw = 0;
    bool rides = false; ///< it is a camera's, which a turntable will turn with the body
};

/// A character at rest with its feet at `feet`, or as near as there is room. It is grounded if there is a floor there.
/// `nearby` is working memory, here and below; each thread needs its own.
Character start_character(const CharacterParams& params, const Scene& scene, const Vec3& feet, double yaw,
                          Nearby& nearby);

/// Moves a character through a tick. One that falls off the level is left for the caller to respawn. Without `physics`
/// it meets no props, and is kinematic whatever its body's kind.
void step_character(const CharacterParams& params, const Tick& tick, const Input& input, const Gaze& gaze,
                    Character& character, Nearby& nearby, Report* report = nullptr, HostPhysics* physics = nullptr);

/// Adds to the velocity, whatever the move. The level part is a layer that the stick cannot cancel, and dies away at
/// the body's knock-back braking. The jump button does not cut the rise short.
void apply_impulse(Character& character, const Vec3& change);

/// Ends any move, and replaces the velocity as apply_impulse() adds to it.
void launch(Character& character, const Vec3& velocity);

} // namespace feelbench
