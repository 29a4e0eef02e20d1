// Times the reach search, and replays the tapes behind its claims.
#include "core/analysis/reach/routes.h"
#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"

#include <fmt/format.h>

#include <chrono>
#include <ctime>

namespace {

using namespace feelbench;

/// The best of three runs.
std::string timed(const std::function<void()>& work) {
    double wall = largest_value;
    double cpu = largest_value;
    for (int run = 0; run < 3; ++run) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t cpu_start = std::clock();
        work();
        cpu = std::min(cpu, static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC);
        wall = std::min(wall, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return fmt::format("{:.3f} s ({:.3f} s of CPU)", wall, cpu);
}

/// Copies of a level on a square grid, with their floors touching.
Level tiled(const Level& level, int across) {
    const Bounds bounds = World(level).bounds();
    Level tiles{.spawn = level.spawn};
    for (int tile = 0; tile < across * across; ++tile) {
        const Vec3 offset = (bounds.high - bounds.low) * Vec3(tile % across, 0, tile / across);
        for (const Solid& solid : level.solids)
            tiles.solids.emplace_back(solid).center += offset;
        for (const Volume& volume : level.volumes)
            if (volume.kind != VolumeKind::goal || tile == 0)
                tiles.volumes.emplace_back(volume).center += offset;
    }
    return tiles;
}

void time_course(const Level& course) {
    Warnings warnings;
    const auto world = std::make_shared<const World>(course);
    for (const char* name : {"full-platformer", "action-hero", "parkour"}) {
        Preset preset = load_preset(name, warnings);
        ReachMap map;
        const std::string whole = timed([&] { map = map_reach(preset, world); });
        preset.character.jump.gravity *= 1.1;
        fmt::print("{}: the whole map in {}; its {} jumps again, with 10% more gravity, in {}\n", name, whole,
                   map.jumps.size(), timed([&] { recheck_reach(map, preset, world); }));
    }
    const Preset preset = load_preset("action-hero", warnings);
    for (const int across : {1, 2, 4}) {
        const auto tiles = std::make_shared<const World>(tiled(course, across));
        fmt::print("{} courses: {}\n", across * across, timed([&] { map_reach(preset, tiles); }));
    }
}

/// How many of the surfaces and jumps that each map claims come with a tape that does it.
void replay_claims(std::span<char*> only) {
    Warnings warnings;
    std::array<int, 4> counts{};
    for (const std::string& name : built_in_presets.names()) {
        Preset preset = load_preset(name, warnings);
        if (only.empty() ? !preset.agents.empty() && name != "default" : std::ranges::count(only, name) == 0)
            continue;
        const ReachMap map =
            map_reach(preset, std::make_shared<const World>(read_level(level_file_of(preset), warnings)));
        std::vector<int> reached;
        for (int surface = 0; surface < std::ssize(map.survey->surfaces()); ++surface)
            if (map.reaches(surface))
                reached.push_back(surface);
        const auto routes = routes_to_surfaces(map, reached);
        for (std::size_t index = 0; index < routes.size(); ++index) {
            const State end = routes[index] ? run_tape(map.preset, *map.world, *routes[index]) : State{};
            const int spot = map.survey->locate(end.player, end.time);
            const bool arrives = spot >= 0 && map.survey->zone_of(spot) == map.survey->surfaces()[reached[index]].zone;
            ++counts[0];
            counts[1] += arrives ? 1 : 0;
            if (!arrives)
                fmt::print("  {}: no tape to {}\n", name, map.survey->name_of_surface(reached[index]));
        }
        for (const Jump& jump : map.jumps) {
            const bool lands = jump.found() && tape_of_jump(map, jump).lands;
            counts[2] += jump.found() ? 1 : 0;
            counts[3] += lands ? 1 : 0;
            if (jump.found() && !lands)
                fmt::print("  {}: no tape of {} ({}; {})\n", name, map.name_of_jump(jump), jump.moves,
                           window_text(jump));
        }
    }
    fmt::print("tapes: {} of {} surfaces reached, and {} of {} jumps found\n", counts[1], counts[0], counts[3],
               counts[2]);
}

} // namespace

/// With an argument, it runs only "times", or "tapes" and then any presets by name.
int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    Warnings warnings;
    if (only != "tapes")
        time_course(read_level(built_in_levels.file("course"), warnings));
    if (only != "times")
        replay_claims(std::span(argv, argc).subspan(std::min(argc, 2)));
    return 0;
}
