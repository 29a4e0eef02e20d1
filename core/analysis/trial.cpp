#include "core/analysis/trial.h"

namespace feelbench {
namespace {

const std::shared_ptr<const World>& flat_world() {
    static const auto world = std::make_shared<const World>(flat_level());
    return world;
}

} // namespace

Trial::Trial(const Preset& preset)
    : preset_{.tick_rate = preset.tick_rate, .character = preset.character, .camera = {.collide = false}},
      world_(flat_world()), state_(start_state(preset_, *world_, scratch_)) {
    // A rigid body takes a moment to find its resting height.
    while (time() < 0.1)
        tick({});
    mark();
}

Trial::Trial(const Trial& other)
    : preset_(other.preset_), world_(other.world_), state_(other.state_), marked_(other.marked_),
      marked_time_(other.marked_time_), respawned_(other.respawned_) {}

void Trial::tick(const Input& input) {
    step(preset_, *world_, input, state_, scratch_);
    respawned_ = respawned_ || body().events.respawned;
}

void Trial::settle(const Input& input, const std::function<void()>& watch) {
    constexpr double steady_acceleration = 1e-6;
    mark();
    // A key's ramp can spend a while inside the stick's dead zone, when nothing changes yet.
    const double ramp = 2 * params().stick.ramp_time;
    for (int steady_ticks = 0; (steady_ticks < 3 || time() < ramp) && !gave_up();) {
        const Vec2 before = flat(body().velocity);
        tick(input);
        if (watch)
            watch();
        const bool steady = glm::distance(before, flat(body().velocity)) <= steady_acceleration * dt();
        steady_ticks = steady ? steady_ticks + 1 : 0;
    }
}

void Trial::move_to(std::vector<Solid> solids) {
    world_ = std::make_shared<const World>(Level{.solids = std::move(solids)});
}

void Trial::mark() {
    marked_ = body().position;
    marked_time_ = state_.time;
}

} // namespace feelbench
