#pragma once

#include "core/sim/state.h"
#include "core/world/mover.h"

namespace feelbench {

class RigidWorld;

/// Working memory for moving characters, one for each thread.
struct CharacterScratch {
    Nearby nearby;
};

/// The loose things that only the player meets.
struct Dynamics {
    RigidWorld& rigid_world;
    std::vector<PropState>& props;
};

/// A character at rest with its feet at `feet`, grounded if there is a floor there.
Character start_character(const CharacterParams& params, const World& world, const Vec3& feet, double yaw, double time,
                          CharacterScratch& scratch);

/// Moves a character from `time` to `time + dt`. One that falls off the level is left for the caller to respawn.
/// Without `dynamics` it passes through props, and is kinematic whatever its body's kind.
void step_character(const CharacterParams& params, const World& world, const Input& input, double look_yaw, double time,
                    double dt, Character& character, CharacterScratch& scratch, Report* report,
                    const Dynamics* dynamics = nullptr);

MoverRules rules_for(const BodyParams& body, bool crouched);

/// The moving solid that a character stands on, or null.
const Solid* platform_under(const World& world, const Footing& footing);

} // namespace feelbench
