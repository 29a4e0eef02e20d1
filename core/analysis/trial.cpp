#include "core/analysis/trial.h"

#include "core/analysis/movement_of.h"

namespace feelbench {
namespace {

const std::shared_ptr<const World>& flat_world() {
    static const auto world = std::make_shared<const World>(flat_level());
    return world;
}

} // namespace

Trial::Trial(const Preset& preset)
    : preset_(movement_of(preset)), world_(flat_world()), state_(start_state(preset_, *world_, scratch_)) {
    keep_character_overrides(preset_);
    // A rigid body takes a moment to find its resting height.
    while (time() < 0.1)
        tick({});
    reset_origin();
}

Trial::Trial(const Trial& other)
    : preset_(other.preset_), world_(other.world_), state_(other.state_), origin_(other.origin_),
      origin_time_(other.origin_time_), respawned_(other.respawned_) {}

void Trial::tick(const Input& input) {
    step(preset_, *world_, input, state_, scratch_);
    respawned_ = respawned_ || body().events.respawned;
}

void Trial::hold_until_steady(const Input& input, const std::function<void()>& watch) {
    constexpr double steady_acceleration = 1e-6;
    reset_origin();
    // A key's ramp can spend a while inside the stick's dead zone, when nothing changes yet.
    const double ramp = 2 * params().stick.ramp_time;
    for (int steady_ticks = 0; (steady_ticks < 3 || time() < ramp) && !timed_out();) {
        const Vec2 before = flat(body().velocity);
        tick(input);
        if (watch)
            watch();
        const bool steady = glm::distance(before, flat(body().velocity)) <= steady_acceleration * dt();
        steady_ticks = steady ? steady_ticks + 1 : 0;
    }
}

void Trial::replace_level(std::vector<Solid> solids, std::vector<Volume> volumes) {
    world_ = std::make_shared<const World>(Level{.solids = std::move(solids), .volumes = std::move(volumes)});
}

void Trial::reset_origin() {
    origin_ = body().position;
    origin_time_ = state_.time;
}

} // namespace feelbench
