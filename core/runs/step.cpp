#include "core/runs/step.h"

#include "core/kernel/math/clock.h"
#include "core/kernel/player.h"
#include "core/levels/navigation_cache.h"
#include "core/levels/rigid_body.h"
#include "core/runs/crowd_threads.h"

namespace feelbench {

struct Scratch::Buffers {
    Nearby nearby;
    RigidWorld rigid_world;
    steering::CrowdSnapshot snapshot;
    paths::GroupNavigation navigation;
    std::vector<CrowdWorker> workers;
    std::vector<LockTarget> targets;
};

Scratch::Scratch() : buffers_(std::make_unique<Buffers>()) {}
Scratch::~Scratch() = default;
Scratch::Scratch(Scratch&&) noexcept = default;
Scratch& Scratch::operator=(Scratch&&) noexcept = default;

namespace {

/// Bullet and the level's props, lent to the kernel for one tick.
class BulletPhysics final : public HostPhysics {
public:
    BulletPhysics(const Preset& preset, const World& world, State& state, RigidWorld& rigid_world)
        : preset_(preset), world_(world), state_(state), rigid_world_(rigid_world) {}

    void gather(const Bounds& bounds, std::vector<Piece>& pieces) const override {
        if (!state_.props.empty())
            LevelProps(world_.level(), state_.props).gather(bounds, pieces);
    }
    void solve(RigidCapsule& capsule) override { solve_with(&capsule); }
    void solve_with(RigidCapsule* capsule) {
        rigid_world_.solve(world_, state_.time, preset_.character.jump.gravity, preset_.dt(), capsule, state_.props);
    }

private:
    const Preset& preset_;
    const World& world_;
    State& state_;
    RigidWorld& rigid_world_;
};

CrowdLevel crowd_level(const World& world) {
    return {world, world.level().spawn, world.level().agent_spawns, world.obstacles(), world.kill_height()};
}

void spawn_player(const Preset& preset, const World& world, State& state, Nearby& nearby, Report* report) {
    const Spawn& spawn = world.level().spawn;
    const Scene scene{world, state.time};
    state.player = start_player(preset, scene, spawn.position, spawn.yaw, nearby);
    state.camera = start_following(preset, {preset, state.player}, scene, report);
}

void step_crowd(const Preset& preset, const World& world, State& state, Scratch& scratch, Report* report) {
    Scratch::Buffers& buffers = scratch.buffers();
    CrowdLevel level = crowd_level(world);
    adapt_crowd(preset, level, state.time, state.crowd);
    if (state.crowd.agents.empty())
        return;
    world.navigation().get(preset, buffers.navigation, scratch.takes_outdated_navigation);
    level.navigation = buffers.navigation;
    const CrowdTargets targets{&state.player, preset.character.body.radius, state.input.target, state.input.cursor,
                               state.camera.view.yaw};
    const CrowdStep step(preset, level, targets, state.time, preset.dt(), state.crowd, buffers.snapshot, report);
    step_all_agents(preset, step, buffers.workers);
}

void lock_on_agents(const Preset& preset, const World& world, State& state, std::vector<LockTarget>& targets) {
    targets.clear();
    if (state.input.lock || state.camera.lock_on.target != 0)
        for (const Agent& agent : state.crowd.agents)
            targets.push_back({agent.id, agent.position});
    lock_camera(preset, {preset, state.player}, {world, state.time}, targets, state.input.lock, preset.dt(),
                state.camera);
}

void move_player(const Preset& preset, const World& world, State& state, Scratch::Buffers& buffers, Report* report) {
    BulletPhysics physics(preset, world, state, buffers.rigid_world);
    if (live_params(preset, state.player)->body.kind == BodyKind::kinematic)
        physics.solve_with(nullptr);
    step_player(preset, {world, state.time, preset.dt()}, state.input, viewpoint_of(preset, state.camera), state.player,
                buffers.nearby, report, &physics);
}

void adapt_props(const Preset& preset, const World& world, State& state) {
    if (state.props.size() != world.level().props.size())
        state.props = start_props(world.level(), preset.character.body.kind == BodyKind::kinematic);
}

} // namespace

State start_state(const Preset& preset, const World& world, Scratch& scratch, Report* report) {
    if (report)
        report->clear();
    State state;
    adapt_props(preset, world, state);
    spawn_player(preset, world, state, scratch.buffers().nearby, report);
    adapt_crowd(preset, crowd_level(world), state.time, state.crowd);
    return state;
}

void step(const Preset& preset, const World& world, const Input& input, State& state, Scratch& scratch,
          Report* report) {
    if (report)
        report->clear();
    const double dt = preset.dt();
    state.input = input;
    adapt_props(preset, world, state);
    step_crowd(preset, world, state, scratch, report);
    steer_camera(*live_params(preset, state.camera), {input.look, input.zoom, input.look_stick}, dt, state.camera);
    lock_on_agents(preset, world, state, scratch.buffers().targets);
    move_player(preset, world, state, scratch.buffers(), report);

    state.time = time_after(state.time, preset.tick_rate);
    ++state.tick;
    if (state.player.position.y < world.kill_height()) {
        spawn_player(preset, world, state, scratch.buffers().nearby, report);
        state.player.events.respawned = true;
    } else {
        follow_character(preset, {preset, state.player}, {world, state.time}, dt, state.camera, report);
    }
    animate_character(preset, state.player, dt, state.animation);
}

} // namespace feelbench
