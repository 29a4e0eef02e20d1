#include "core/kernel/player.h"

#include "core/kernel/collision/recovery.h"
#include "core/kernel/modifiers.h"

#include <limits>
#include <utility>

namespace feelbench {
namespace {

constexpr double at_once = std::numeric_limits<double>::infinity();

class SceneProbe final : public CameraProbe {
public:
    SceneProbe(const Scene& scene, const Subject& subject) : scene_(scene), subject_(subject) {}

    std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius) const override {
        if (is_in_body(to, radius) && is_in_body(from, radius))
            return std::nullopt;
        return scene_.world.cast(from, to, radius, scene_.time);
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

void blend_camera_modifiers(const PresetData& preset, const Character& character, const Scene& scene, double dt,
                            CameraState& camera) {
    blend_modifiers(preset.modifiers, holding_modifiers(preset, scene.world, character, character.input), dt,
                    camera.modifiers);
}

/// Whether a modifier that has just come on or gone off changes the camera with no blend of its own.
bool any_jumps(std::span<const Modifier> modifiers, std::uint32_t before, std::uint32_t now) {
    for (std::size_t index = 0; index < modifiers.size(); ++index) {
        const Modifier& modifier = modifiers[index];
        const double seconds = ((now >> index) & 1U) != 0 ? modifier.blend_in : modifier.blend_out;
        const auto jumps = [&](const Override& change) {
            return change.part == ModifiedPart::camera && (seconds == 0 || change.kind != Param::Kind::number);
        };
        if ((((before ^ now) >> index) & 1U) != 0 && std::ranges::any_of(modifier.overrides, jumps))
            return true;
    }
    return false;
}

/// Blends the character's modifiers. One that would make the body too large for where it is waits for room.
void blend_player_modifiers(const PresetData& preset, const Tick& tick, const Input& input, Character& character,
                            Nearby& nearby) {
    const std::uint32_t holding = holding_modifiers(preset, tick.world, character, input);
    if (holding == 0 && character.modifiers.active == 0)
        return;
    const auto rules = [&] { return rules_for(live_params(preset, character)->body, character.crouched); };
    const ModifierWeights before = character.modifiers;
    const MoverRules small = rules();
    blend_modifiers(preset.modifiers, holding, tick.dt, character.modifiers);
    const MoverRules large = rules();
    if (large.radius <= small.radius && large.length + 2 * large.radius <= small.length + 2 * small.radius)
        return;
    // Being eased out of a corner is as far as growing may move it.
    const auto place = pushed_free({tick.world, tick.time}, large, character.position, nearby);
    if (place && glm::distance(*place, character.position) <= 1.5 * std::max(large.radius - small.radius, 0.0) + 1e-3)
        return;
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index)
        if (std::ranges::any_of(preset.modifiers[index].overrides,
                                [](const Override& one) { return one.key.starts_with("body."); }))
            character.modifiers.take_one(index, before);
}

/// Says why a new press of a button that no move reads has done nothing.
void explain_idle_presses(const PresetData& preset, const Input& before, bool was_locked, Character& character) {
    for (std::size_t number = button_number(&Input::aim); number < buttons.size(); ++number) {
        const Button& button = buttons[number];
        if (!(character.input.*button.held) || before.*button.held)
            continue;
        const bool locks = button.held == &Input::lock && preset.camera.lock_on.enabled;
        const bool used = static_cast<std::size_t>(preset.camera.swap_button) == number + 1 ||
                          std::ranges::count(preset.modifiers, message("button:", button.name), &Modifier::when) > 0;
        if (!used && !(locks && was_locked != character.locked_on))
            character.press_notes[number] = {locks ? Verdict::no_target : Verdict::unused};
    }
}

/// It is not in a plain jump, which would end at the height where it began.
bool has_left_its_floor(const Character& character) {
    return character.held >= 0 || character.motion.jump.last_wall != Vec2(0) || character.is_in(swim_move) ||
           character.is_in(glide_move);
}

Subject subject_of(const Followed& followed) {
    const Character& character = followed.character;
    const Modified<CharacterParams> params = live_params(followed.preset, character);
    const BodyParams& body = params->body;
    const double height = body.capsule_height(character.crouched);
    return {.feet = character.position,
            .velocity = character.velocity,
            .yaw = character.motion.yaw.value,
            .radius = body.radius,
            .height = height,
            .stature = height / body.capsule_height(false),
            .grounded = character.ground.grounded || has_left_its_floor(character),
            .landing_speed = character.events.landed ? character.landing_speed : 0,
            .turn = character.view_turn,
            .turns_with_look = params->move.controls == Controls::mouse_turn,
            .input = character.input,
            .events = character.events};
}

} // namespace

Viewpoint viewpoint_of(const PresetData& preset, const CameraState& camera) {
    return {forward_yaw(*live_params(preset, camera), camera), camera.look.yaw.value, true,
            camera.lock_on.target != 0 ? std::optional(camera.lock_on.point) : std::nullopt};
}

void lock_camera(const PresetData& preset, const Followed& followed, const Scene& scene,
                 std::span<const LockTarget> targets, bool pressed, double dt, CameraState& camera) {
    if (!pressed && camera.lock_on == LockOnMemory{})
        return;
    const Subject subject = subject_of(followed);
    update_lock_on({*live_params(preset, camera), subject, camera, dt}, SceneProbe(scene, subject), targets, pressed);
}

Character start_player(const PresetData& preset, const Scene& scene, const Vec3& feet, double yaw, Nearby& nearby,
                       const HeldModifiers& held) {
    Character unplaced{.position = feet, .held_modifiers = held};
    blend_modifiers(preset.modifiers, holding_modifiers(preset, scene.world, unplaced, {}), at_once,
                    unplaced.modifiers);
    Character character = start_character(*live_params(preset, unplaced), scene, feet, yaw, nearby);
    character.modifiers = unplaced.modifiers;
    character.held_modifiers = held;
    return character;
}

void step_player(const PresetData& preset, const Tick& tick, const Input& input, const Viewpoint& viewpoint,
                 Character& character, Nearby& nearby, Report* report, HostPhysics* physics) {
    const bool was_locked = std::exchange(character.locked_on, viewpoint.target.has_value());
    const Input before = character.input;
    blend_player_modifiers(preset, tick, input, character, nearby);
    const Modified<CharacterParams> params = live_params(preset, character);
    const Tick with_law{tick.world, tick.time, tick.dt, &preset.rules.smoothing};
    if (viewpoint.target) {
        CharacterParams strafing = *params;
        strafing.move.controls = Controls::mouse_turn;
        const Vec2 way = unit_or(flat(*viewpoint.target - character.position), heading(character.yaw()));
        step_character(strafing, with_law, input, {yaw_of(way)}, character, nearby, report, physics);
    } else {
        const bool by_view = params->move.controls == Controls::camera_relative;
        step_character(*params, with_law, input,
                       {by_view ? viewpoint.forward_yaw : viewpoint.look_yaw, viewpoint.is_camera}, character, nearby,
                       report, physics);
    }
    explain_idle_presses(preset, before, was_locked, character);
}

CameraState start_following(const PresetData& preset, const Followed& followed, const Scene& scene, Report* report) {
    CameraState unplaced;
    blend_camera_modifiers(preset, followed.character, scene, at_once, unplaced);
    const Subject subject = subject_of(followed);
    CameraState camera =
        start_camera(*live_params(preset, unplaced), subject, SceneProbe(scene, subject), report, &preset.rules);
    camera.modifiers = unplaced.modifiers;
    camera.settings = preset.camera;
    return camera;
}

void follow_character(const PresetData& preset, const Followed& followed, const Scene& scene, double dt,
                      CameraState& camera, Report* report) {
    const std::uint32_t was_holding = camera.modifiers.holding;
    blend_camera_modifiers(preset, followed.character, scene, dt, camera);
    const Modified<CameraParams> params = live_params(preset, camera);
    const bool jumped = params->blend_changes && (std::exchange(camera.settings, preset.camera) != preset.camera ||
                                                  any_jumps(preset.modifiers, was_holding, camera.modifiers.holding));
    const Subject subject = subject_of(followed);
    step_camera({*params, subject, camera, dt, report, &preset.rules}, SceneProbe(scene, subject), jumped);
}

void animate_character(const PresetData& preset, const Character& character, double dt, AnimationState& animation) {
    const Modified<CharacterParams> params = live_params(preset, character);
    const Controls controls = character.locked_on ? Controls::mouse_turn : params->move.controls;
    const Input& input = character.input;
    const double tilt = glm::length(controls == Controls::tank ? Vec2(0, input.move.y) : input.move);
    const AnimationFacts facts{.mode = character.mode,
                               .events = character.events,
                               .velocity = flat(character.velocity) - character.carried - character.knockback,
                               .stick = tilt > params->stick.dead_zone ? std::min(tilt, 1.0) : 0,
                               .running = input.run,
                               .strafes = controls == Controls::mouse_turn,
                               .landing_speed = character.landing_speed,
                               .climbing_speed = character.motion.velocity.y,
                               .mantle_progress = character.memory.mantle.progress,
                               .holds_on = character.held >= 0 || character.events.grabbed,
                               .tilt = character.tilt};
    step_animation(*Modified(preset.animation, ModifiedPart::animation, preset.modifiers, character.modifiers), facts,
                   dt, animation, {&preset.rules.smoothing});
}

} // namespace feelbench
