#pragma once

#include "core/kernel/animation/animation.h"
#include "core/kernel/camera/camera.h"
#include "core/kernel/moves/character.h"
#include "core/kernel/preset.h"

// How a character, its camera and its animation see each other, under their modifiers. Every host goes through these,
// so all agree.
namespace feelbench {

inline Modified<CharacterParams> live_params(const PresetData& preset, const Character& character) {
    return {preset.character, ModifiedPart::character, preset.modifiers, character.modifiers};
}

inline Modified<CameraParams> live_params(const PresetData& preset, const CameraState& camera) {
    return {preset.camera, ModifiedPart::camera, preset.modifiers, camera.modifiers};
}

/// What a stick is read against. The controls decide which of the two.
struct Viewpoint {
    double forward_yaw = 0; ///< for camera-relative controls
    double look_yaw = 0;
    bool is_camera = false;
    std::optional<Vec3> target; ///< that the camera is locked on
};

Viewpoint viewpoint_of(const PresetData& preset, const CameraState& camera);

/// A character, and the preset that moves it, which need not be its camera's.
struct Followed {
    const PresetData& preset;
    const Character& character;
};

/// Picks, switches or loses a camera's target. It comes after steer_camera(), and before the character steps.
void lock_camera(const PresetData& preset, const Followed& followed, const Scene& scene,
                 std::span<const LockTarget> targets, bool pressed, double dt, CameraState& camera);

/// As start_character(), with the modifiers that hold there already blended in.
Character start_player(const PresetData& preset, const Scene& scene, const Vec3& feet, double yaw, Nearby& nearby,
                       const HeldModifiers& held = {});

/// Blends the character's modifiers, and moves it through a tick as step_character() does.
void step_player(const PresetData& preset, const Tick& tick, const Input& input, const Viewpoint& viewpoint,
                 Character& character, Nearby& nearby, Report* report = nullptr, HostPhysics* physics = nullptr);

/// A camera in its place behind the character.
CameraState start_following(const PresetData& preset, const Followed& followed, const Scene& scene,
                            Report* report = nullptr);

/// Steps a camera after the character that it follows. `scene` is as the tick ends.
void follow_character(const PresetData& preset, const Followed& followed, const Scene& scene, double dt,
                      CameraState& camera, Report* report = nullptr);

/// Advances an animation by the tick that the character has just taken.
void animate_character(const PresetData& preset, const Character& character, double dt, AnimationState& animation);

} // namespace feelbench
