#pragma once

#include "core/kernel/animation/animation.h"
#include "core/kernel/camera/camera.h"
#include "core/kernel/moves/character.h"
#include "core/kernel/preset.h"

// How a character, its camera and its animation see each other. Every host goes through these, so all agree.
namespace feelbench {

/// Where a camera's player looks, for a character with these controls.
Gaze gaze_through(const CameraParams& params, const CameraState& camera, Controls controls);

/// A camera in its place behind the character.
CameraState start_following(const CameraParams& params, const BodyParams& body, const Character& character,
                            const Scene& scene, Report* report = nullptr);

/// Steps a camera after the character that it follows. `scene` is as the tick ends.
void follow_character(const CameraParams& params, const BodyParams& body, const Character& character,
                      const Scene& scene, double dt, CameraState& camera, Report* report = nullptr);

/// Advances an animation by the tick that the character has just taken.
void animate_character(const PresetData& preset, const Character& character, double dt, AnimationState& animation);

} // namespace feelbench
