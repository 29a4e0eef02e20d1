#include "tests/engines/replays.h"

#include "core/export/export_folder.h"
#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "core/runs/trace.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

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
const Tape two_quick_presses{{{0, {.jump = true}}, {0.02}, {0.06, {.jump = true}}, {3}}};
const Tape ride_and_jump{{{0}, {2, {.jump = true}}, {2.3}, {4}}};
const Tape back_and_along{{{0, {.move = {0, -1}}}, {1.5, {.move = {1, -1}}}, {2.5}, {3}}};

Level course_with(std::vector<Solid> solids, const Spawn& spawn = {}) {
    solids.push_back({.center = to_3d(flat(spawn.position), -0.5), .size = {200, 1, 200}});
    return {.spawn = spawn, .solids = std::move(solids)};
}

ExportRequest request_for(std::string_view preset, Level level, std::optional<Tape> tape) {
    Warnings warnings;
    return {as_scripts_run_it(load_preset(preset, warnings)),
            {},
            std::make_shared<World>(std::move(level)),
            std::move(tape)};
}

Trace printed_trace(const std::string& printed, const std::string& title) {
    const auto begin = printed.find(title + "-begin");
    const auto end = printed.find(title + "-end");
    if (begin == std::string::npos || end == std::string::npos)
        throw Error(fmt::format("no {} was printed: {}", title, printed.substr(0, 2000)));
    const auto first = printed.find('\n', begin);
    return parse_trace(printed.substr(first, end - first), title);
}

Tape between_ticks() {
    Tape tape;
    for (int row = 0; row < 100; ++row)
        tape.rows.push_back({row * 0.007, {.look = {row % 3 * 300, row % 2 * 40}, .zoom = row % 2 * -2.0}});
    // A tap; and then a press that is held through the landing, let go for an instant, and pressed again.
    for (const double time : {0.705, 0.709, 1.605, 2.605, 2.609, 2.7})
        tape.rows.push_back({time, {.jump = tape.rows.size() % 2 == 0}});
    // Long holds, with a row that never held and one that is just too short among them.
    for (const double time : {3.004, 3.309, 3.309, 3.376, 3.705, 3.771, 4.002})
        tape.rows.push_back({time, {.look = {tape.rows.size() % 2 * 900, 0}}});
    // From here on, 32 bits round some times to more than a microsecond after their tick.
    for (int tick = 33 * 60; tick < 34 * 60; ++tick)
        tape.rows.push_back({tick / 60.0, {.move = {0, tick % 2}}});
    tape.rows.push_back({34.01, {.look = {900, 0}}});
    tape.rows.push_back({34.205});
    return tape;
}

Level copies_of_a_mesh(const TempFolder& folder) {
    folder.write("tile.obj", "v -1 1 1\nv 1 1 1\nv 1 1 -1\nv -1 1 -1\nf 1 2 3 4\n");
    Level level{.folder = folder.path()}; // each tile is at a height of 0 only at its own scale
    for (const auto& [z, scale] : {std::pair{0.0, 2.0}, {-5, 3}, {-10, 2}, {-14.5, 2.5}})
        level.solids.push_back({.shape = Shape::mesh, .center = {0, -scale, z}, .file = "tile.obj", .scale = scale});
    return level;
}

Solid box_between(const Vec3& low, const Vec3& high) {
    return {.center = (low + high) / 2.0, .size = high - low};
}

ExportRequest with(ExportRequest request, const std::vector<std::string_view>& settings) {
    for (const std::string_view setting : settings)
        apply_setting(request.preset, setting);
    return request;
}

/// Gathers the replays of one target.
struct ReplayList {
    std::size_t column = 0;
    std::vector<Replay> replays;

    /// The tolerances are in millimetres, for Godot 4, Godot 3, three.js and Unity. 0 leaves that one out.
    void add(std::string name, ExportRequest request, const std::array<double, 4>& tolerances) {
        if (tolerances.at(column) > 0)
            replays.push_back({std::move(name), std::move(request), tolerances.at(column) / 1000});
    }
};

void add_open_ground(ReplayList& list) {
    for (const char* preset : {"default", "tutorial-godot", "tutorial-webgl", "tutorial-orbit", "tutorial-fps",
                               "plain-arrive", "tutorial-party"})
        list.add(preset, request_for(preset, course_with({}), every_move), {0.1, 0.1, 0.002, 0.1});
    list.add("far from the origin", request_for("default", course_with({}, {{9000, 0, -4000}, 37}), every_move),
             {0.03, 0.03, 0.002, 0});
    list.add("between ticks", request_for("plain", course_with({}), between_ticks()), {0.005, 0.005, 0.002, 0});
    list.add("two quick presses", request_for("floaty", course_with({}), two_quick_presses),
             {0.005, 0.005, 0.002, 0.005});
    list.add("ground ray", request_for("tutorial-fps", course_with({}), two_quick_presses),
             {0.005, 0.005, 0.002, 0.005});
    list.add("friction",
             with(request_for("ice", course_with({}), straight_on), {"body.kind=rigid", "body.friction=0.1"}),
             {0.05, 0.05, 0.002, 0});
}

void add_terrain(ReplayList& list, const TempFolder& folder) {
    const Solid landing{.center = {0, 0.6, -7.4}, .size = {8, 1.2, 4}};
    const Level stairs =
        course_with({{.shape = Shape::stairs, .center = {0, 0.6, -4.2}, .size = {8, 1.2, 2.4}, .steps = 6},
                     landing,
                     {.shape = Shape::stairs,
                      .center = {0, 0.6, -10.6},
                      .rotation = {0, 180, 0},
                      .size = {8, 1.2, 2.4},
                      .steps = 6}});
    const Level ramp = course_with({{.shape = Shape::ramp, .center = {0, 0.6, -3.9}, .size = {8, 1.2, 3}}, landing});
    const Level kerb = course_with({box_between({-4, 0, -7}, {4, 0.08, -3})});
    list.add("stairs", request_for("plain", stairs, straight_on), {0.05, 0.05, 0.002, 0});
    list.add("ramp and drop", request_for("default", ramp, straight_on), {0.06, 0.06, 0.002, 0});
    list.add("too steep", with(request_for("plain", ramp, straight_on), {"body.max_slope=15"}), {66, 66, 0.002, 0});
    list.add("kerb",
             with(request_for("plain", kerb, straight_on), {"body.step_height=0", "body.rolls_over_edges=true"}),
             {0.05, 0.05, 0.002, 0});
    list.add("too high a step", with(request_for("plain", stairs, straight_on), {"body.step_height=0.1"}),
             {12, 16, 0.002, 0});
    list.add("no snap", with(request_for("plain", stairs, straight_on), {"body.snap_distance=0.01"}),
             {0.05, 0.05, 0.002, 0});
    const Level gap = course_with({box_between({-4, 0, -2}, {4, 0.25, 2}), box_between({-4, 0, -26}, {4, 0.5, -2.6})},
                                  {{0, 0.25, 0}});
    list.add("up across a gap", request_for("plain", gap, straight_on), {0.1, 0.1, 0.002, 0});
    const Tape look_up{{{0, {.move = {0, 1}, .look = {100, -90}}}, {4}}};
    list.add("camera on a vast floor", request_for("default", flat_level(), look_up), {10, 10, 0.1, 0});
    list.add("copies of a mesh", request_for("plain", copies_of_a_mesh(folder), straight_on), {0.05, 0.05, 0.002, 0});

    // With the shorter period, it is sinking at the jump.
    const auto ride = [](double period) {
        const Solid lift{.center = {0, 0.9, 0}, .size = {8, 0.2, 8}, .motion = {{3, 2, 0}, period, 20}};
        return request_for("plain", course_with({lift}, {{1, 1, 0}}), ride_and_jump);
    };
    list.add("platform", ride(6), {30, 30, 13, 0});
    list.add("platform, upward momentum", with(ride(3.5), {"jump.platform_momentum=upward"}), {64, 64, 64, 0});
    list.add("platform, no momentum", with(ride(6), {"jump.platform_momentum=none"}), {20, 20, 0.002, 0});
}

void add_walls(ReplayList& list) {
    const ExportRequest wall =
        request_for("default", course_with({{.center = {0, 2, 5.5}, .size = {40, 4, 1}}}), back_and_along);
    list.add("wall", wall, {10, 11, 0.002, 2});
    list.add("wall, thick skin", with(wall, {"body.skin=0.06"}), {11, 12, 0.002, 0});
    list.add("wall, rigid", with(wall, {"body.kind=rigid"}), {17, 20, 1.3, 0});

    // It bumps its head, creeps under a beam, and stops at a wall.
    const Level tunnel = course_with({box_between({-9, 2.6, -9}, {9, 3, 9}), box_between({-9, 0.95, -4}, {9, 2.6, -3}),
                                      box_between({-9, 0, -7}, {9, 2.6, -6})});
    const Tape creep{{{0, {.jump = true}}, {1, {.move = {0, 1}, .crouch = true}}, {3}}};
    list.add("another size",
             with(request_for("plain", tunnel, creep),
                  {"body.radius=0.25", "body.height=2.2", "body.crouch_height=0.8", "camera.collide=false"}),
             {2.3, 2, 0.002, 20});
}

void add_agents(ReplayList& list) {
    using enum BehaviourKind;
    const auto among = [](Level level, const std::vector<Vec3>& spawns, const std::vector<AgentGroup>& groups,
                          const Tape& tape) {
        level.agent_spawns = spawns;
        ExportRequest request = with(request_for("plain", std::move(level), tape), {"camera.collide=false"});
        request.preset.agents = groups;
        return request;
    };
    const AgentGroup shy{.target = Target::player, .behaviours = {{.kind = flee}}};
    const AgentGroup walker{.behaviours = {{.kind = avoid_obstacles}, {.kind = arrive}}};
    const Level storeys =
        course_with({box_between({-20, 2.8, -20}, {20, 3, -2}), box_between({7, 0, -9}, {9, 2.8, -7})});
    // The leap takes the feet near to the upper floor's height.
    const Tape leap_and_walk{{{0, {.jump = true, .target = {8, -15}}}, {1, {.move = {0, 1}, .target = {8, -15}}}, {4}}};
    list.add("another floor", among(storeys, {{0.1, 3, -2.5}, {8, 3, -3}}, {shy, walker}, leap_and_walk),
             {0.05, 0.05, 0.002, 0.05});

    const AgentGroup leashed{.home_right = -3, .max_speed = 0, .target = Target::player, .leash = 7.9};
    list.add("leash by a wall",
             among(course_with({box_between({-1.2, 0, -60}, {-1, 3, 9})}), {{0, 0, 1}}, {leashed}, straight_on),
             {0.05, 0.05, 0.002, 0.05});

    const AgentGroup wary{.behaviours = {{.kind = avoid_walls}}};
    list.add("still at a fence",
             among(course_with({box_between({2, 0, -60}, {2.2, 3, 9})}), {{1.6, 0, -3}}, {wary}, Tape{{{0}, {2}}}),
             {0.005, 0.005, 0.002, 0.005});
}

} // namespace

ExportRequest on_flat_ground(std::string_view preset) {
    return request_for(preset, course_with({}), std::nullopt);
}

ExportRequest in_rough_play(std::string_view preset, std::string_view level, unsigned seed, double seconds) {
    std::mt19937 random(seed);
    const auto chance = [&](unsigned percent) { return random() % 100 < percent; };
    const auto within = [&](int reach) { return static_cast<double>(random() % (2 * reach + 1)) - reach; };
    Tape tape;
    for (int tenths = 0; tenths < seconds * 10; tenths += 1 + static_cast<int>(random() % 9)) {
        Input input{.move = {chance(50) ? 0 : within(1), chance(60) ? 1 : within(1)},
                    .look = {chance(50) ? 0 : within(700), chance(70) ? 0 : within(150)}};
        for (const Button& button : buttons)
            input.*button.held = chance(button.name == "jump" || button.name == "run" ? 33 : 12);
        input.target = input.cursor = {within(9), within(9)};
        input.look_stick.x = chance(10) ? within(1) : 0;
        tape.rows.push_back({tenths / 10.0, input});
    }
    tape.rows.push_back({seconds});
    Warnings warnings;
    return {load_preset(preset, warnings),
            {},
            std::make_shared<World>(read_level(built_in_levels.find(level), warnings)),
            std::move(tape)};
}

Preset as_scripts_run_it(Preset preset) {
    preset.camera.avoid.enabled = preset.camera.keep_direction = preset.camera.blend_changes = false;
    preset.camera.keep_in_view = 0;
    for (AgentGroup& group : preset.agents)
        group.navigate = group.avoid_collisions = false;
    return preset;
}

ExportRequest with_written_rules() {
    const std::string behaviour = "apart = sum(normalize(position - other_position))\n"
                                  "steering = rotate(normalize(target - position), 20) * max_speed + apart - velocity";
    const std::string rig = "lift = 0 if first else lerp(lift_old, length(velocity) / 4, 0.1)\n"
                            "eye = pivot - look * distance + up * lift";
    return with(in_rough_play("plain-arrive", "gym", 1, 20),
                {"agents.0.count=4", "agents.0.spacing=1", "agents.0.behaviours.0.kind=formula",
                 "agents.0.behaviours.0.formula=" + behaviour, "camera.rig=formula", "camera.formula=" + rig,
                 "move.smoothing.law=formula", "move.smoothing.amount=0.3",
                 "smoothing_formula=next = lerp(value, goal, dt / (dt + amount))"});
}

void export_to(const TempFolder& folder, const ExportTarget& target, ExportRequest request) {
    request.folder = folder.path();
    write_export(folder.path(), make_export(target, request).files, ChangedFiles::overwrite);
}

std::vector<Replay> standard_replays(std::string_view target, const TempFolder& folder) {
    constexpr std::array<std::string_view, 4> targets{"godot4", "godot3", "three", "unity"};
    ReplayList list{static_cast<std::size_t>(std::ranges::find(targets, target) - targets.begin())};
    add_open_ground(list);
    add_terrain(list, folder);
    add_walls(list);
    add_agents(list);
    return list.replays;
}

std::vector<Squeeze> squeezes(bool with_meshes, const TempFolder& folder) {
    folder.write("wall.obj", "v 2 0 -30\nv 2 0 30\nv 2 4 30\nv 2 4 -30\nf 1 2 3 4\n");
    folder.write("roof.obj", "v -30 3 -30\nv 30 3 -30\nv 30 3 30\nv -30 3 30\nf 1 2 3 4\n");
    std::vector<Squeeze> all;
    const auto add = [&](const std::string& name, const Solid& moving, const Solid& fixed, int axis, double barrier) {
        Level level{.agent_spawns = {{0, 0, 0.1}},
                    .solids = {box_between({-30, -1.2, -30}, {30, -0.2 * axis, 30}), moving, fixed},
                    .folder = folder.path()};
        ExportRequest request = request_for("plain", std::move(level), Tape{{{0}, {4}}});
        request.preset.agents = {{.max_speed = 0}};
        all.push_back({name + (fixed.shape == Shape::mesh ? " at a mesh" : " at a box"), std::move(request), axis,
                       barrier - 2 + (1 - axis) * 1.5, barrier});
    };
    const auto pusher = [](double width) {
        return Solid{.center = {-2, 2, 0.2}, .size = {2, 4, width}, .motion = {{3, 0, 0}, 6}};
    };
    const Solid lift{.center = {0, -0.1, 0}, .size = {20, 0.2, 20}, .motion = {{0, 2.95, 0}, 6}};
    add("a narrow block", pusher(1), box_between({2, 0, -30}, {2.02, 4, 30}), 0, 2);
    add("a wide block", pusher(40), box_between({2, 0, -30}, {2.02, 4, 30}), 0, 2);
    add("a lift", lift, box_between({-30, 3, -30}, {30, 3.02, 30}), 1, 3);
    if (with_meshes) {
        add("a wide block", pusher(40), {.shape = Shape::mesh, .file = "wall.obj"}, 0, 2);
        add("a lift", lift, {.shape = Shape::mesh, .file = "roof.obj"}, 1, 3);
    }
    return all;
}

void expect_no_tunnelling(const Squeeze& squeeze, const std::string& printed) {
    const BodyParams& body = squeeze.request.preset.character.body;
    const double agent_radius = squeeze.request.preset.agents[0].radius;
    for (const auto& [title, size] :
         {std::pair{"trace", Vec2(body.radius, body.height)}, {"agents", Vec2(agent_radius, 2.5 * agent_radius)}}) {
        const std::vector<Vec3> feet = printed_trace(printed, title).front().points;
        const double furthest =
            std::ranges::max(feet, {}, [&](const Vec3& at) { return at[squeeze.axis]; })[squeeze.axis];
        EXPECT_GT(furthest, squeeze.pushed) << squeeze.name << ", " << title;
        EXPECT_LT(furthest + size[squeeze.axis], squeeze.barrier + 0.05) << squeeze.name << ", " << title;
        EXPECT_GT(std::ranges::min(feet, {}, [](const Vec3& at) { return at.y; }).y, -0.25)
            << squeeze.name << ", " << title;
    }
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

void expect_close(std::string_view target, const Replay& replay, const std::string& printed) {
    const ReplayErrors errors = replay_errors(replay.request, printed);
    fmt::print("{} {}: body {:.3f} mm, camera {:.3f} mm, agents {:.3f} mm\n", target, replay.name, errors.body * 1000,
               errors.camera * 1000, errors.agents * 1000);
    EXPECT_LT(std::max({errors.body, errors.camera, errors.agents}), replay.tolerance) << replay.name;
}

} // namespace feelbench::testing
