// Times a tick of the `flock` preset at three sizes, and a plain all-pairs flock beside it.
#include "core/kernel/steering/behaviours.h"
#include "core/kernel/steering/movers.h"
#include "core/kernel/steering/scene.h"
#include "core/runs/crowd_threads.h"
#include "core/runs/preset_file.h"
#include "core/runs/step.h"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <ctime>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace feelbench {
namespace {

/// Long enough for the even scatter to have clumped into flocks, which are dearer.
constexpr double settling_seconds = 5;

template <class Tick>
double median_milliseconds(int ticks, Tick tick) {
    std::vector<double> times(ticks);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        tick();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// Of the whole process so far, or 0 where the system does not say.
double peak_megabytes() {
#if __has_include(<sys/resource.h>)
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<double>(usage.ru_maxrss) / 1e6;
#else
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#endif
#else
    return 0;
#endif
}

Vec2 flocking_wish(const steering::Vehicle& self, const Behaviour& b, steering::Neighbours neighbours) {
    switch (b.kind) {
    case BehaviourKind::separation:
        return steering::separation(self, b, neighbours);
    case BehaviourKind::alignment:
        return steering::alignment(self, b, neighbours);
    case BehaviourKind::cohesion:
        return steering::cohesion(self, b, neighbours);
    default:
        return Vec2(0);
    }
}

/// The three flocking rules alone, on one thread and with no level, each agent looking at every other.
void all_pairs_tick(const AgentGroup& group, double dt, std::vector<steering::Body>& bodies) {
    double range = 0;
    for (const Behaviour& b : group.behaviours)
        range = std::max(range, needs_neighbours(b) ? b.range : 0);
    const double gain = steering::steering_gain(group, dt);
    const std::vector<steering::Body> before = bodies;
    std::vector<steering::Neighbour> neighbours;
    for (steering::Body& body : bodies) {
        neighbours.clear();
        for (const steering::Body& other : before)
            if (const Vec2 offset = other.position - body.position;
                glm::dot(offset, offset) < square(range) && other.id != body.id)
                neighbours.push_back({offset, other.velocity, glm::length(offset), other.radius, other.id});
        const steering::Vehicle self{body, unit_or(body.velocity), group.max_speed, group.max_acceleration, gain, dt};
        Vec2 wish(0);
        for (const Behaviour& b : group.behaviours)
            wish += flocking_wish(self, b, neighbours) * b.weight;
        body.velocity = steering::steered_velocity(group, body.velocity, wish, gain, dt);
        body.position += body.velocity * dt;
    }
}

struct FlockFigures {
    double one_thread = 0;
    double two_threads = 0;
    double megabytes = 0;
};

FlockFigures time_flock(Preset preset, const World& world, int count) {
    preset.agents.at(0).count = count;
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    const auto tick = [&] { step(preset, world, {}, state, scratch); };
    set_thread_count(2);
    while (state.time < settling_seconds)
        tick();
    FlockFigures figures{.two_threads = median_milliseconds(61, tick)};
    set_thread_count(1);
    figures.one_thread = median_milliseconds(61, tick);
    figures.megabytes = peak_megabytes();

    std::string baseline = "not run";
    if (count <= 10'000) {
        std::vector<steering::Body> bodies;
        bodies.reserve(count);
        for (const Agent& agent : state.crowd.agents)
            bodies.push_back({flat(agent.position), flat(agent.velocity), 0, 0, 0, static_cast<int>(bodies.size())});
        baseline = fmt::format("{:.2f}",
                               median_milliseconds(11, [&] { all_pairs_tick(preset.agents[0], preset.dt(), bodies); }));
    }
    fmt::print("| {} | {:.2f} | {:.2f} | {} | {:.0f} |\n", count, figures.one_thread, figures.two_threads, baseline,
               figures.megabytes);
    return figures;
}

/// CPU time for a tick of that many flocks of 50, each with a home of its own and keeping apart from everyone.
double time_groups(Preset preset, const World& world, int groups) {
    const AgentGroup flock = preset.agents.at(0);
    preset.agents.assign(groups, flock);
    for (int index = 0; index < groups; ++index) {
        AgentGroup& group = preset.agents[index];
        group.name = std::to_string(index);
        group.count = 50;
        group.home_right = 25 * (index % 8);
        group.home_back = 25 * std::floor(index / 8.0);
    }
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    const auto play_until = [&](double time) {
        while (state.time < time)
            step(preset, world, {}, state, scratch);
    };
    play_until(settling_seconds);
    const std::clock_t start = std::clock();
    play_until(2 * settling_seconds);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / (settling_seconds * preset.tick_rate);
}

bool meets_goal(std::string_view what, double value, double most) {
    fmt::print("{}: {:.1f}, wanted at most {:.1f}: {}\n", what, value, most, value <= most ? "met" : "MISSED");
    return value <= most;
}

int run_crowd_bench() {
    Warnings warnings;
    const Preset preset = load_preset("flock", warnings);
    const World world(flat_level());
    fmt::print("| Agents | One thread (ms a tick) | Two threads | All pairs, one thread | Peak memory (MB) |\n"
               "|---|---|---|---|---|\n");
    const FlockFigures thousand = time_flock(preset, world, 1000);
    const FlockFigures ten_thousand = time_flock(preset, world, 10'000);
    const FlockFigures hundred_thousand = time_flock(preset, world, 100'000);
    const double six_groups = time_groups(preset, world, 6);
    const double many_groups = time_groups(preset, world, 64);
    fmt::print("\n6 groups of 50: {:.3f} ms a tick. 64 groups: {:.3f} ms.\n\n", six_groups, many_groups);
    // A small flock never uses the second thread, so growth is judged on one.
    const std::array met{
        meets_goal("Time of 10,000 over 1,000", ten_thousand.one_thread / thousand.one_thread, 13),
        meets_goal("Time of 100,000 over 10,000", hundred_thousand.one_thread / ten_thousand.one_thread, 13),
        meets_goal("A tick of 10,000 on two threads (ms)", ten_thousand.two_threads, 1000.0 / 60),
        meets_goal("Time of 64 groups over 6", many_groups / six_groups, 13),
        meets_goal("Memory with 100,000 (MB)", hundred_thousand.megabytes, 200)};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}

} // namespace
} // namespace feelbench

int main() {
    try {
        return feelbench::run_crowd_bench();
    } catch (const feelbench::Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
