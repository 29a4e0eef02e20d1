// One tape on three scenes, through step() and through other engines' character controllers.
#include "tests/bench/step_scenes.h"

#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "core/runs/channels.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"

#include <fmt/format.h>

#include <cstdlib>
#include <ctime>
#include <random>

namespace {
long allocations = 0;
} // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size))
        return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace feelbench::bench {
namespace {

constexpr int rounds = 7;

double cpu_seconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Contender our_contender(const Preset& preset, const World& world, const Tape& tape, long& tick_allocations) {
    return [&] {
        Scratch scratch;
        State state = start_state(preset, world, scratch);
        Journey journey;
        const long before = allocations;
        for (std::size_t tick = 0; tick + 1 < tape.rows.size(); ++tick) {
            const Vec3 from = state.player.position;
            step(preset, world, tape.rows[tick].input, state, scratch);
            journey.metres += glm::distance(flat(from), flat(state.player.position));
            journey.blocked_ticks += state.camera.view.distance < state.camera.view.wanted_distance ? 1 : 0;
        }
        tick_allocations = allocations - before;
        return journey;
    };
}

void race(const BenchScene& scene, const Preset& preset, const Tape& tape) {
    struct Entry {
        std::string_view name;
        Contender play;
        double best = 1e9;
        Journey journey;
    };
    const std::vector<Order> orders = orders_for(tape);
    const World world(scene.level);
    long tick_allocations = 0;
    std::vector<Entry> entries{{"Feelbench", our_contender(preset, world, tape, tick_allocations)},
                               {"Bullet", bullet_contender(scene, orders)}};
#ifdef FEELBENCH_JOLT
    entries.push_back({"Jolt", jolt_contender(scene, orders)});
#endif
    // Taking turns spreads any disturbance over all of them.
    for (int round = 0; round < rounds; ++round)
        for (Entry& entry : entries)
            entry.best = std::min(entry.best, cpu_seconds([&] { entry.journey = entry.play(); }));

    const auto ticks = static_cast<double>(orders.size());
    fmt::print("\n{} ({} allocations in our {} ticks)\n", scene.name, tick_allocations, ticks);
    for (const Entry& entry : entries)
        fmt::print("  {:<10} {:7.2f} µs a tick  {:6.1f} times ours   walked {:4.0f} m, camera blocked {:2.0f}%\n",
                   entry.name, entry.best / ticks * 1e6, entry.best / entries[0].best, entry.journey.metres,
                   100 * entry.journey.blocked_ticks / ticks);
}

void time_resimulation() {
    Warnings warnings;
    Preset preset = load_preset("default", warnings);
    preset.agents.clear();
    const World world(read_level(built_in_levels.file("playground"), warnings));
    const Tape take = roaming_tape(60);
    double best = 1e9;
    for (int round = 0; round < rounds; ++round) {
        std::vector<float> history;
        const auto keep = [&](const State& state) {
            for (const Channel& channel : channels())
                history.push_back(static_cast<float>(channel.read(state, 0)));
        };
        best = std::min(best, cpu_seconds([&] { run_tape(preset, world, take, keep); }));
    }
    fmt::print("\nA 60 s take, default preset without agents, on the playground, keeping every channel: {:.1f} ms\n",
               best * 1e3);
}

} // namespace
} // namespace feelbench::bench

int main() {
    using namespace feelbench;
    const Path folder = std::filesystem::temp_directory_path() / fmt::format("feelbench-{}", std::random_device()());
    std::filesystem::create_directory(folder);
    Warnings warnings;
    const Preset preset = load_preset("plain", warnings);
    const Tape tape = bench::roaming_tape(300);
    fmt::print("CPU time of a tick with its camera sweep, best of {} runs\n", bench::rounds);
#ifndef FEELBENCH_JOLT
    fmt::print("Jolt was not found: see docs/benchmarks.md\n");
#endif
    for (const bench::BenchScene& scene : bench::step_scenes(folder))
        bench::race(scene, preset, tape);
    std::filesystem::remove_all(folder);
    bench::time_resimulation();
    return 0;
}
