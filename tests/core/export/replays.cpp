#include "tests/core/export/replays.h"

#include "core/sim/preset_file.h"
#include "core/sim/run.h"
#include "core/sim/trace.h"

#include <fmt/format.h>

namespace feelbench::testing {
namespace {

const Tape every_move{{{0, {.move = {0, 1}, .target = {6, -3}}},
                       {1, {.move = {0, 1}, .look = {200, 0}, .run = true, .target = {6, -3}}},
                       {2, {.move = {-1, 0}, .zoom = -2, .jump = true, .target = {-4, 2}}},
                       {2.2, {.move = {-1, 0}, .look = {0, 40}, .target = {-4, 2}}},
                       {3, {.move = {0, -1}, .dash = true, .target = {-4, 2}}},
                       {3.5, {.move = {0.5, 0.25}, .crouch = true, .target = {-4, 2}}},
                       {4.2, {.target = {-4, 2}}},
                       {5}}};
const Tape straight_on{{{0, {.move = {0, 1}}}, {3}, {4}}};
const Tape ride_and_jump{{{0}, {2, {.jump = true}}, {2.3}, {4}}};
const Tape back_and_along{{{0, {.move = {0, -1}}}, {1.5, {.move = {1, -1}}}, {2.5}, {3}}};

Level course_with(std::vector<Solid> solids, const Spawn& spawn = {}) {
    solids.push_back({.center = lift(flat(spawn.position), -0.5), .size = {200, 1, 200}});
    return {.spawn = spawn, .solids = std::move(solids)};
}

ExportRequest request_for(std::string_view preset, Level level, std::optional<Tape> tape) {
    Warnings warnings;
    return {load_preset(preset, warnings), {}, std::make_shared<World>(std::move(level)), std::move(tape)};
}

Trace printed_trace(const std::string& printed, const std::string& title) {
    const auto begin = printed.find(title + "-begin");
    const auto end = printed.find(title + "-end");
    if (begin == std::string::npos || end == std::string::npos)
        throw Error(fmt::format("no {} was printed: {}", title, printed.substr(0, 2000)));
    const auto first = printed.find('\n', begin);
    return parse_trace(printed.substr(first, end - first), title);
}

} // namespace

ExportRequest on_flat_ground(std::string_view preset) {
    return request_for(preset, course_with({}), std::nullopt);
}

std::vector<Replay> standard_replays() {
    std::vector<Replay> replays;
    for (const char* preset : {"default", "tutorial-godot", "tutorial-webgl", "tutorial-orbit", "tutorial-fps",
                               "plain-arrive", "tutorial-party"})
        replays.push_back({preset, request_for(preset, course_with({}), every_move), 0.02});
    const Level far = course_with({}, {{9000, 0, -4000}, 37});
    replays.push_back({"far from the origin", request_for("default", far, every_move), 0.02});

    const auto add = [&](const char* name, const char* preset, const Level& level, const Tape& tape) {
        replays.push_back({name, request_for(preset, level, tape), 0.25});
    };
    const Solid landing{.center = {0, 0.6, -7.4}, .size = {8, 1.2, 4}};
    add("stairs", "plain",
        course_with({{.shape = Shape::stairs, .center = {0, 0.6, -4.2}, .size = {8, 1.2, 2.4}, .steps = 6},
                     landing,
                     {.shape = Shape::stairs,
                      .center = {0, 0.6, -10.6},
                      .rotation = {0, 180, 0},
                      .size = {8, 1.2, 2.4},
                      .steps = 6}}),
        straight_on);
    add("ramp and drop", "default",
        course_with({{.shape = Shape::ramp, .center = {0, 0.6, -3.9}, .size = {8, 1.2, 3}}, landing}), straight_on);
    add("wall", "default", course_with({{.center = {0, 2, 5.5}, .size = {40, 4, 1}}}), back_and_along);
    const Solid lift{.center = {0, 0.9, 0}, .size = {8, 0.2, 8}, .motion = {{3, 2, 0}, 6, 20}};
    add("platform", "plain", course_with({lift}, {{1, 1, 0}}), ride_and_jump);
    return replays;
}

Replay replay_between_ticks() {
    Tape tape;
    for (int row = 0; row < 100; ++row)
        tape.rows.push_back({row * 0.007, {.look = {row % 3 * 300, row % 2 * 40}, .zoom = row % 2 * -2.0}});
    // A tap; and then a press that is held through the landing, let go for an instant, and pressed again.
    for (const double time : {0.705, 0.709, 1.605, 2.605, 2.609, 2.7})
        tape.rows.push_back({time, {.jump = tape.rows.size() % 2 == 0}});
    // From here on, 32 bits round some times to more than a microsecond after their tick.
    for (int tick = 33 * 60; tick < 34 * 60; ++tick)
        tape.rows.push_back({tick / 60.0, {.move = {0, tick % 2}}});
    tape.rows.push_back({34.01});
    return {"between ticks", request_for("plain", course_with({}), tape), 0.005};
}

Replay replay_on_copies_of_a_mesh(const TempFolder& folder) {
    folder.write("tile.obj", "v -1 1 1\nv 1 1 1\nv 1 1 -1\nv -1 1 -1\nf 1 2 3 4\n");
    Level level{.folder = folder.path()}; // each tile is at a height of 0 only at its own scale
    for (const auto& [z, scale] : {std::pair{0.0, 2.0}, {-5, 3}, {-10, 2}, {-14.5, 2.5}})
        level.solids.push_back({.shape = Shape::mesh, .center = {0, -scale, z}, .file = "tile.obj", .scale = scale});
    return {"copies of a mesh", request_for("plain", level, straight_on), 0.02};
}

ReplayErrors replay_errors(const ExportRequest& request, const std::string& printed) {
    Trace trace = printed_trace(printed, "trace");
    if (!request.preset.agents.empty())
        std::ranges::copy(printed_trace(printed, "agents"), std::back_inserter(trace));
    const auto rows = static_cast<std::size_t>(request.tape->tick_count(request.preset.tick_rate)) + 1;
    for (const Trajectory& path : trace)
        if (path.points.size() != rows)
            throw Error(fmt::format("{} has {} rows, and should have {}", path.name(), path.points.size(), rows));

    ReplayErrors errors;
    const State last = run_tape(request.preset, *request.world, *request.tape, [&](const State& state) {
        for (const Trajectory& path : trace) {
            double& worst = path.of == Trajectory::Of::body     ? errors.body
                            : path.of == Trajectory::Of::camera ? errors.camera
                                                                : errors.agents;
            worst = std::max(worst, glm::distance(path.points[state.tick], path.point_in(state)));
        }
    });
    if (trace.size() != 2 + last.crowd.agents.size())
        throw Error("the body, the camera or an agent is missing from the trace");
    return errors;
}

} // namespace feelbench::testing
