#include "core/kernel/player.h"

namespace feelbench {
namespace {

class SceneProbe final : public CameraProbe {
public:
    SceneProbe(const Scene& scene, const Subject& subject) : scene_(scene), subject_(subject) {}

    double clear_fraction(const Vec3& from, const Vec3& to, double radius) const override {
        if (is_in_body(to, radius) && is_in_body(from, radius))
            return 1;
        const auto hit = scene_.world.cast(from, to, radius, scene_.time);
        return hit ? hit->fraction : 1;
    }

private:
    /// The body is clear of the level, so what stays inside it needs no query.
    bool is_in_body(const Vec3& center, double radius) const {
        const Vec3 from_axis = center - subject_.on_axis(center.y);
        return radius < subject_.radius && glm::dot(from_axis, from_axis) < square(subject_.radius - radius);
    }

    const Scene& scene_;
    const Subject& subject_;
};

Subject subject_of(const BodyParams& body, const Character& character) {
    const double height = body.capsule_height(character.crouched);
    return {.feet = character.position,
            .velocity = character.velocity,
            .yaw = character.motion.yaw.value,
            .radius = body.radius,
            .height = height,
            .stature = height / body.capsule_height(false),
            .grounded = character.ground.grounded,
            .landing_speed = character.events.landed ? character.landing_speed : 0,
            .turn = character.view_turn};
}

} // namespace

Gaze gaze_through(const CameraParams& params, const CameraState& camera, Controls controls) {
    return {controls == Controls::camera_relative ? forward_yaw(params, camera) : camera.look.yaw.value, true};
}

CameraState start_following(const CameraParams& params, const BodyParams& body, const Character& character,
                            const Scene& scene, Report* report) {
    const Subject subject = subject_of(body, character);
    return start_camera(params, subject, SceneProbe(scene, subject), report);
}

void follow_character(const CameraParams& params, const BodyParams& body, const Character& character,
                      const Scene& scene, double dt, CameraState& camera, Report* report) {
    const Subject subject = subject_of(body, character);
    step_camera(params, subject, SceneProbe(scene, subject), dt, camera, report);
}

void animate_character(const PresetData& preset, const Character& character, double dt, AnimationState& animation) {
    const Controls controls = preset.character.move.controls;
    const Input& input = character.input;
    const double tilt = glm::length(controls == Controls::tank ? Vec2(0, input.move.y) : input.move);
    const AnimationFacts facts{.mode = character.mode,
                               .events = character.events,
                               .velocity = flat(character.velocity) - character.carried - character.knockback,
                               .stick = tilt > preset.character.stick.dead_zone ? std::min(tilt, 1.0) : 0,
                               .running = input.run,
                               .strafes = controls == Controls::mouse_turn,
                               .landing_speed = character.landing_speed};
    step_animation(preset.animation, facts, dt, animation);
}

} // namespace feelbench
