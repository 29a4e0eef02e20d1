// Times 1,000 agents that find their way and avoid each other, beside DetourCrowd; then a flow field, and the bake.
// With a level or a model as its argument, it bakes that instead and sends an agent between random points.
#include "core/io/built_ins.h"
#include "core/kernel/paths/search.h"
#include "core/levels/level_file.h"
#include "core/levels/navigation_cache.h"
#include "core/runs/crowd_threads.h"
#include "core/runs/preset_file.h"
#include "core/runs/step.h"
#include "tests/bench/detour_peer.h"

#include <fmt/format.h>

#include <ctime>
#include <random>

namespace feelbench {
namespace {

template <class Work>
double cpu_milliseconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A floor, and then 25 blocks with streets between them. The player stands in a corner.
Level town(double width) {
    Level level{.spawn = {{58, 0, 58}}, .solids = {{.center = {0, -0.5, 0}, .size = {width, 1, width}}}};
    for (int row = -2; row <= 2; ++row)
        for (int column = -2; column <= 2; ++column)
            level.solids.push_back({.center = {9 * column + row % 2, 0.75, 9 * row + column % 2}, .size = {4, 1.5, 4}});
    return level;
}

struct CrossingFigures {
    double milliseconds = 0;
    double overlapping_pairs = 0;
    double deepest = 0;
    double distance_left = 0;

    void look_for_overlap(const std::vector<Vec2>& positions, double radius) {
        for (std::size_t a = 0; a < positions.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const double depth = 2 * radius - glm::distance(positions[a], positions[b]);
                overlapping_pairs += depth > 0.01 ? 1 : 0;
                deepest = std::max(deepest, depth);
            }
        }
    }
};

/// Four crowds cross the town, each to where the opposite one started.
bool beats_detour() {
    constexpr int ticks = 60 * 60;
    const World world(town(120));
    Preset preset;
    for (const Vec2& start : {Vec2(38, 0), Vec2(-38, 0), Vec2(0, 38), Vec2(0, -38)})
        preset.agents.push_back({.count = 250,
                                 .home_right = start.x - 58,
                                 .home_back = start.y - 58,
                                 .spacing = 1.3,
                                 .max_speed = 3.5,
                                 .target = Target::home,
                                 .navigate = true,
                                 .avoid_collisions = true});
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    for (AgentGroup& group : preset.agents) {
        group.home_right = -group.home_right - 116;
        group.home_back = -group.home_back - 116;
    }
    const auto goal_of = [&](const Agent& agent) { return home_of(preset.agents[agent.group], world.level().spawn); };
    DetourPeer peer(world.level(), preset.agents[0], 1000);
    for (const Agent& agent : state.crowd.agents)
        peer.add(agent.position, goal_of(agent));
    paths::GroupNavigation baked;
    world.navigation().get(preset, baked);

    std::array<CrossingFigures, 2> figures;
    for (int tick = 1; tick <= ticks; ++tick) {
        figures[0].milliseconds += cpu_milliseconds([&] { step(preset, world, {}, state, scratch); }) / ticks;
        figures[1].milliseconds += cpu_milliseconds([&] { peer.step(preset.dt()); }) / ticks;
        if (tick % 30 != 0)
            continue;
        std::array<std::vector<Vec2>, 2> positions{{{}, peer.positions()}};
        for (const Agent& agent : state.crowd.agents)
            positions[0].push_back(flat(agent.position));
        for (const int side : {0, 1}) {
            figures[side].look_for_overlap(positions[side], preset.agents[0].radius);
            for (int agent = 0; agent < 1000 && tick == ticks; ++agent)
                figures[side].distance_left +=
                    glm::distance(positions[side][agent], goal_of(state.crowd.agents[agent])) / 1000;
        }
    }
    fmt::print("| 1,000 agents | ms a tick | Overlapping pairs | Deepest (m) | Mean distance left (m) |\n"
               "|---|---|---|---|---|\n");
    for (const int side : {0, 1})
        fmt::print("| {} | {:.2f} | {:.1f} | {:.3f} | {:.1f} |\n", side == 0 ? "Feelbench" : "DetourCrowd",
                   figures[side].milliseconds, figures[side].overlapping_pairs / (ticks / 30.0), figures[side].deepest,
                   figures[side].distance_left);
    return figures[0].milliseconds <= figures[1].milliseconds &&
           figures[0].overlapping_pairs < figures[1].overlapping_pairs;
}

/// 10,000 agents chase a point that circles among the blocks.
void time_flow_field() {
    const World world(town(400));
    for (const bool flow_field : {false, true}) {
        const Preset preset{{.agents = {{.count = 10'000,
                                         .home_right = -58,
                                         .home_back = -58,
                                         .spacing = 1,
                                         .navigate = true,
                                         .flow_field = flow_field}}}};
        Scratch scratch;
        State state = start_state(preset, world, scratch);
        const auto tick = [&] { step(preset, world, {.target = heading(10 * state.time) * 22.0}, state, scratch); };
        tick();
        const double first = cpu_milliseconds([&] { step(preset, world, {.target = {22, 22}}, state, scratch); });
        const double rest = cpu_milliseconds([&] {
            for (int count = 0; count < 120; ++count)
                tick();
        });
        fmt::print("10,000 agents {}: {:.1f} ms a tick, and {:.1f} ms when the target jumps\n",
                   flow_field ? "on a flow field" : "searching", rest / 120, first);
    }
}

/// One agent, under the `default` preset's controller, is sent between random points that the mesh joins.
bool makes_every_trip(const std::string& level_name, int pairs) {
    Warnings warnings;
    Preset preset = load_preset("default", warnings);
    const World world(read_level(built_in_levels.find(level_name), warnings));
    bool all = true;
    for (const AgentMover mover : {AgentMover::character, AgentMover::force}) {
        preset.agents = {{.mover = mover, .navigate = true}};
        paths::GroupNavigation baked;
        const double milliseconds = cpu_milliseconds([&] { world.navigation().get(preset, baked); });
        const paths::NavMesh& mesh = baked[0]->mesh();
        if (mesh.size() == 0)
            throw Error(level_name + ": there is nowhere to stand");
        std::mt19937 random(1);
        const auto any_place = [&] {
            const int polygon = static_cast<int>(random() % mesh.size());
            return paths::Place{mesh.center(polygon), polygon};
        };
        paths::Search search;
        paths::Corridor corridor;
        Scratch scratch;
        int trips = 0;
        int arrivals = 0;
        for (int tries = 0; trips < pairs && tries < 100 * pairs; ++tries) {
            const paths::Place from = any_place();
            const Vec3 to = mesh.position(any_place());
            search.run(*baked[0], from, paths::Goal::of(to), corridor);
            const Vec3 rough = mesh.position(from);
            const auto ground = world.cast_fixed(rough + up * 0.5, rough - up * 0.5, 0);
            if (corridor.miss > 0.001 || !ground)
                continue;
            preset.agents[0].count = 0;
            State state = start_state(preset, world, scratch);
            add_agent(preset, {world}, 0, ground->point, 0, state.crowd);
            const auto left = [&] { return glm::distance(flat(state.crowd.agents[0].position), flat(to)); };
            while (state.time < 120 && left() > 0.2)
                step(preset, world, {.target = flat(to)}, state, scratch);
            ++trips;
            arrivals += left() <= 0.2 ? 1 : 0;
            if (const Vec3& at = state.crowd.agents[0].position; left() > 0.2)
                fmt::print("  from {:.2f},{:.2f},{:.2f} to {:.2f},{:.2f},{:.2f}, stopped at {:.2f},{:.2f},{:.2f}\n",
                           rough.x, rough.y, rough.z, to.x, to.y, to.z, at.x, at.y, at.z);
        }
        fmt::print("{}, {}: {} polygons and {} links in {:.0f} ms; {} of {} trips arrived\n", level_name,
                   mover == AgentMover::force ? "light agent" : "character", mesh.size(), baked[0]->links().size(),
                   milliseconds, arrivals, trips);
        all = all && arrivals == trips;
    }
    return all;
}

} // namespace
} // namespace feelbench

int main(int count, char** arguments) {
    using namespace feelbench;
    try {
        set_thread_count(1);
        if (count > 1)
            return makes_every_trip(arguments[1], 200) ? 0 : 1;
        const bool met = beats_detour();
        fmt::print("At least as fast as DetourCrowd, with less overlap: {}\n\n", met ? "met" : "MISSED");
        time_flow_field();
        return makes_every_trip("playground", 50) && met ? 0 : 1;
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
