#include "core/api/feelbench/feelbench.h"

#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"
#include "core/runs/step.h"

namespace feelbench {
namespace {

Simulation::Vector vector_of(const Vec3& v) {
    return {v.x, v.y, v.z};
}

void refuse_divergence(const Preset& preset) {
    if (const auto fault = find_divergence(preset))
        throw Error(fault->key + ": " + fault->cause);
}

} // namespace

struct Simulation::Parts {
    Warnings warnings;
    Preset preset;
    std::shared_ptr<const World> world;
    State state;
    Scratch scratch;
};

Simulation::Simulation(const std::string& preset, const std::string& level) : parts_(std::make_unique<Parts>()) {
    parts_->preset = load_preset(preset, parts_->warnings);
    refuse_divergence(parts_->preset);
    const Path level_file = level.empty() ? level_file_of(parts_->preset) : built_in_levels.find(level);
    parts_->world = std::make_shared<World>(read_level(level_file, parts_->warnings));
    parts_->state = start_state(parts_->preset, *parts_->world, parts_->scratch);
}

Simulation::Simulation(const Simulation& other)
    : parts_(std::make_unique<Parts>(
          Parts{other.parts_->warnings, other.parts_->preset, other.parts_->world, other.parts_->state})) {}

Simulation& Simulation::operator=(const Simulation& other) {
    Simulation copy(other);
    parts_.swap(copy.parts_);
    return *this;
}

Simulation::~Simulation() = default;

std::vector<std::string> Simulation::warnings() const {
    return parts_->warnings;
}

void Simulation::set(const std::string& key, const std::string& value) {
    Preset changed = parts_->preset;
    apply_setting(changed, key + "=" + value);
    refuse_divergence(changed);
    parts_->preset = std::move(changed);
}

void Simulation::step(const Input& in) {
    if (!std::isfinite(in.move_x + in.move_y + in.look_x + in.look_y + in.zoom + in.target_x + in.target_z))
        throw Error("the input holds a number that is not finite");
    const Vec2 target{in.target_x, in.target_z};
    feelbench::step(parts_->preset, *parts_->world,
                    {.move = {in.move_x, in.move_y},
                     .look = {in.look_x, in.look_y},
                     .zoom = in.zoom,
                     .jump = in.jump,
                     .run = in.run,
                     .dash = in.dash,
                     .crouch = in.crouch,
                     .target = target,
                     .cursor = target},
                    parts_->state, parts_->scratch);
}

double Simulation::tick_rate() const {
    return parts_->preset.tick_rate;
}

double Simulation::time() const {
    return parts_->state.time;
}

Simulation::Body Simulation::player() const {
    const Character& player = parts_->state.player;
    return {vector_of(player.position), vector_of(player.velocity), player.yaw(), player.ground.grounded};
}

std::string Simulation::state() const {
    return std::string(name_of(parts_->state.player.mode));
}

Simulation::Camera Simulation::camera() const {
    const View& view = parts_->state.camera.view;
    return {vector_of(view.eye), view.yaw, view.pitch, view.fov};
}

std::vector<Simulation::Body> Simulation::agents() const {
    std::vector<Body> bodies;
    bodies.reserve(parts_->state.crowd.agents.size());
    for (const Agent& agent : parts_->state.crowd.agents)
        bodies.push_back({vector_of(agent.position), vector_of(agent.velocity), agent.yaw, agent.grounded});
    return bodies;
}

} // namespace feelbench
