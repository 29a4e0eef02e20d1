// One tape on three scenes, through step() and through other engines' character controllers.
#include "tests/bench/step_scenes.h"

#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "core/runs/channels.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "tests/allocations/allocations.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>
#include <random>

namespace feelbench::bench {
namespace {

constexpr int rounds = 7;
constexpr double tape_seconds = 300;

double cpu_seconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// What our runs did, besides moving.
struct Tally {
    long allocations = 0;
    std::uint32_t moves_used = 0; ///< a bit for each of `moves`
};

Contender our_contender(const Preset& preset, const World& world, const Tape& tape, Tally& tally) {
    return [&](Journey& journey) {
        Scratch scratch;
        State state = start_state(preset, world, scratch);
        const View& view = state.camera.view;
        const long before = allocations();
        for (std::size_t tick = 0; tick + 1 < tape.rows.size(); ++tick) {
            step(preset, world, tape.rows[tick].input, state, scratch);
            journey.push_back(
                {state.player.position, state.player.ground.grounded, view.distance < view.wanted_distance});
            tally.moves_used |= 1U << state.player.move;
        }
        tally.allocations += allocations() - before;
    };
}

Preset with_every_move(Preset preset) {
    CharacterParams& p = preset.character;
    p.move.run_speed = 8;
    p.dash.mode = DashMode::burst;
    for (bool* enabled :
         {&p.mantle.enabled, &p.wall_slide.enabled, &p.wall_jump.enabled, &p.wall_run.enabled, &p.glide.enabled,
          &p.skid.enabled, &p.ground_slide.enabled, &p.swim.enabled, &p.climb.enabled})
        *enabled = true;
    return preset;
}

/// A body is held back in a tick when it covers less than nine tenths of what it was asked to.
std::string describe_journey(const Journey& journey, const std::vector<Order>& orders) {
    double metres = 0;
    std::ptrdiff_t held_back = 0;
    for (std::size_t tick = 1; tick < journey.size(); ++tick) {
        const Vec3 from = orders[tick].restart.value_or(journey[tick - 1].feet);
        const double stride = glm::distance(flat(from), flat(journey[tick].feet));
        metres += stride;
        held_back += stride < 0.9 * plain::speed * plain::dt ? 1 : 0;
    }
    const auto percent = [&](std::ptrdiff_t ticks) {
        return 100.0 * static_cast<double>(ticks) / static_cast<double>(journey.size());
    };
    return fmt::format("walked {:4.0f} m, grounded {:2.0f}%, held back {:2.0f}%, camera blocked {:2.0f}%", metres,
                       percent(std::ranges::count(journey, true, &Footprint::grounded)), percent(held_back),
                       percent(std::ranges::count(journey, true, &Footprint::camera_blocked)));
}

double mean_distance(const Journey& one, const Journey& other) {
    double sum = 0;
    for (std::size_t tick = 0; tick < one.size(); ++tick)
        sum += glm::distance(one[tick].feet, other[tick].feet);
    return sum / static_cast<double>(one.size());
}

std::string describe_moves(std::uint32_t used) {
    std::vector<std::string_view> unused;
    for (std::size_t index = 0; index < moves.size(); ++index)
        if ((used >> index & 1U) == 0)
            unused.push_back(moves[index]->name);
    return unused.empty() ? fmt::format("used all {} moves", moves.size())
                          : fmt::format("used every move but {}", fmt::join(unused, ", "));
}

struct Entry {
    std::string_view name;
    Contender play;
    Journey journey;
    double best = 1e9; ///< seconds

    void run(std::size_t ticks) {
        journey.clear();
        journey.reserve(ticks);
        best = std::min(best, cpu_seconds([&] { play(journey); }));
    }
};

void race(const BenchScene& scene, const Preset& preset) {
    const Tape tape = roaming_tape(tape_seconds);
    const std::size_t ticks = tape.rows.size() - 1;
    const World world(scene.level);
    Tally tally;
    Entry ours{"Feelbench", our_contender(preset, world, tape, tally)};
    ours.run(ticks);

    const std::vector<Order> orders = orders_for(tape, ours.journey);
    std::vector<Entry> peers;
#ifdef FEELBENCH_JOLT
    peers.push_back({"Jolt", jolt_contender(scene, orders)});
#endif
    peers.push_back({"Bullet", bullet_contender(scene, orders)});

    const Preset busy_preset = with_every_move(preset);
    const World busy_world(with_pools_and_ladders(scene.level));
    const Tape busy_input = busy_tape(tape_seconds);
    Tally busy_tally;
    Entry busy{"Every move", our_contender(busy_preset, busy_world, busy_input, busy_tally)};

    // Taking turns spreads any disturbance over all of them.
    for (int round = 0; round < rounds; ++round) {
        ours.run(ticks);
        for (Entry& peer : peers)
            peer.run(ticks);
        busy.run(ticks);
    }

    const auto print = [&](const Entry& entry, const std::string& remark) {
        fmt::print("  {:<10} {:6.2f} µs  {:5.1f} times ours   {}\n", entry.name,
                   entry.best / static_cast<double>(ticks) * 1e6, entry.best / ours.best, remark);
    };
    fmt::print("\n{} ({} allocations in our ticks)\n", scene.name, tally.allocations + busy_tally.allocations);
    print(ours, describe_journey(ours.journey, orders));
    for (const Entry& peer : peers)
        print(peer, fmt::format("{}, on average {:.2f} m from ours", describe_journey(peer.journey, orders),
                                mean_distance(peer.journey, ours.journey)));
    print(busy, describe_moves(busy_tally.moves_used));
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
    fmt::print("CPU time of a tick with its camera sweep, best of {} runs\n", bench::rounds);
#ifndef FEELBENCH_JOLT
    fmt::print("Jolt was not found: see docs/benchmarks.md\n");
#endif
    for (const bench::BenchScene& scene : bench::step_scenes(folder))
        bench::race(scene, preset);
    std::filesystem::remove_all(folder);
    bench::time_resimulation();
    return 0;
}
