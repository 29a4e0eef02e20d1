#include "core/sim/step.h"

#include "core/sim/character.h"
#include "core/sim/crowd.h"
#include "core/sim/player_animation.h"
#include "core/world/rigid_body.h"

namespace feelbench {

struct Scratch::Buffers {
    CharacterScratch character;
    RigidWorld rigid_world;
    CrowdScratch crowd;
};

Scratch::Scratch() : buffers_(std::make_unique<Buffers>()) {}
Scratch::~Scratch() = default;
Scratch::Scratch(Scratch&&) noexcept = default;
Scratch& Scratch::operator=(Scratch&&) noexcept = default;

namespace {

class LevelProbe final : public CameraProbe {
public:
    LevelProbe(const World& world, double time, const Subject& subject)
        : world_(world), time_(time), subject_(subject) {}

    double clear_fraction(const Vec3& from, const Vec3& to, double radius) const override {
        if (is_in_body(to, radius) && is_in_body(from, radius))
            return 1;
        const auto hit = world_.cast(from, to, radius, time_);
        return hit ? hit->fraction : 1;
    }

private:
    /// The body is clear of the level, so what stays inside it needs no query.
    bool is_in_body(const Vec3& center, double radius) const {
        const Vec3 offset = center - subject_.feet;
        const double top = std::max(subject_.height - subject_.radius, subject_.radius);
        const Vec3 from_axis = offset - up * std::clamp(offset.y, subject_.radius, top);
        return radius < subject_.radius && glm::dot(from_axis, from_axis) < square(subject_.radius - radius);
    }

    const World& world_;
    double time_;
    const Subject& subject_;
};

Subject subject_of(const BodyParams& body, const Character& player, double turn) {
    const double height = body.capsule_height(player.crouched);
    return {.feet = player.position,
            .velocity = player.velocity,
            .yaw = player.motion.yaw.value,
            .radius = body.radius,
            .height = height,
            .stature = height / body.capsule_height(false),
            .grounded = player.footing.grounded,
            .landing_speed = player.events.landed ? player.landing_speed : 0,
            .turn = turn};
}

void spawn_player(const Preset& preset, const World& world, State& state, Scratch& scratch, Report* report) {
    const Spawn& spawn = world.level().spawn;
    state.player =
        start_character(preset.character, world, spawn.position, spawn.yaw, state.time, scratch.buffers().character);
    const Subject subject = subject_of(preset.character.body, state.player, 0);
    state.camera = start_camera(preset.camera, subject, LevelProbe(world, state.time, subject), report);
}

/// Counted in whole ticks where it can be, so that an hour's rounding errors never add up.
double time_after(double time, double tick_rate) {
    const double ticks = std::round(time * tick_rate);
    return std::abs(time * tick_rate - ticks) < 1e-6 ? (ticks + 1) / tick_rate : time + 1 / tick_rate;
}

/// Moves the player, and returns by how much the view should be turned with it.
double step_player(const Preset& preset, const World& world, State& state, Scratch::Buffers& buffers, Report* report) {
    const Controls controls = preset.character.move.controls;
    const Solid* platform = platform_under(world, state.player.footing);
    const double platform_turn = platform ? platform->motion.spin * preset.dt() : 0;
    const double look_yaw =
        controls == Controls::camera_relative ? forward_yaw(preset.camera, state.camera) : state.camera.look.yaw.value;
    const Dynamics dynamics{buffers.rigid_world, state.props};
    if (preset.character.body.kind == BodyKind::kinematic)
        buffers.rigid_world.solve(world, state.time, preset.character.jump.gravity, preset.dt(), nullptr, state.props);
    step_character(preset.character, world, state.input, look_yaw + platform_turn, state.time, preset.dt(),
                   state.player, buffers.character, report, &dynamics);
    return controls == Controls::tank ? state.player.yaw_rate * preset.dt() : platform_turn;
}

void adapt_props(const Preset& preset, const World& world, State& state) {
    if (state.props.size() != world.level().props.size())
        state.props = start_props(world.level(), preset.character.body.kind == BodyKind::kinematic);
}

} // namespace

State start_state(const Preset& preset, const World& world, Scratch& scratch, Report* report) {
    if (report)
        report->marks.clear();
    State state;
    adapt_props(preset, world, state);
    spawn_player(preset, world, state, scratch, report);
    adapt_crowd(preset, world, state);
    return state;
}

void step(const Preset& preset, const World& world, const Input& input, State& state, Scratch& scratch,
          Report* report) {
    if (report)
        report->marks.clear();
    const double dt = preset.dt();
    state.input = input;
    adapt_props(preset, world, state);
    step_crowd(preset, world, input, state, scratch.buffers().crowd, report);
    steer_camera(preset.camera, input.look, input.zoom, dt, state.camera);
    const double turn = step_player(preset, world, state, scratch.buffers(), report);

    state.time = time_after(state.time, preset.tick_rate);
    ++state.tick;
    if (state.player.position.y < world.kill_height()) {
        spawn_player(preset, world, state, scratch, report);
        state.player.events.respawned = true;
    } else {
        const Subject subject = subject_of(preset.character.body, state.player, turn);
        step_camera(preset.camera, subject, LevelProbe(world, state.time, subject), dt, state.camera, report);
    }
    animate_player(preset, state);
}

} // namespace feelbench
