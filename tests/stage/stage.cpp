#include "tests/stage/stage.h"

#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench::testing {

Preset preset_with(std::string_view name, const std::vector<std::string>& settings) {
    Warnings warnings;
    Preset preset = load_preset(name, warnings);
    for (const std::string& setting : settings)
        apply_setting(preset, setting);
    return preset;
}

Solid block(const Vec3& low, const Vec3& high) {
    return {.center = (low + high) / 2.0, .size = high - low};
}

Solid ground() {
    return block({-150, -1, -150}, {150, 0, 150});
}

Solid incline(double degrees) {
    const Vec3 rotation{degrees, 0, 0};
    return {.center = Vec3(0, 0, -1) + rotation_matrix(rotation) * Vec3(0, -0.5, -20),
            .rotation = rotation,
            .size = {80, 1, 40}};
}

Solid as_mesh(const std::vector<Solid>& boxes, const TempFolder& folder) {
    std::string obj;
    for (const Solid& box : boxes) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 side{corner & 1, (corner >> 1) & 1, corner >> 2};
            const Vec3 point = box.placement(0).to_world((side - 0.5) * box.size);
            obj += fmt::format("v {:.7f} {:.7f} {:.7f}\n", point.x, point.y, point.z);
        }
        obj += "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
    }
    const Path file = folder.write(fmt::format("{}.obj", std::hash<std::string>{}(obj)), obj);
    return {.shape = Shape::mesh, .file = to_text(file)};
}

Tape tape_of(const std::vector<Hold>& holds) {
    Tape tape;
    for (const Hold& hold : holds)
        tape.record(tape.duration(), tape.duration() + hold.seconds, hold.input);
    return tape;
}

States play(const Preset& preset, const Level& level, const std::vector<Hold>& holds) {
    States run;
    run_tape(preset, World(level), tape_of(holds), [&](const State& state) { run.push_back(state); });
    return run;
}

States play(const Preset& preset, const std::vector<Solid>& solids, const std::vector<Hold>& holds) {
    return play(preset, Level{.solids = solids}, holds);
}

const State& at(const States& run, double time) {
    return *std::ranges::min_element(run, {}, [&](const State& state) { return std::abs(state.time - time); });
}

double highest(const States& run) {
    return std::ranges::max_element(run, {}, [](const State& s) { return s.player.position.y; })->player.position.y;
}

int airborne_ticks(const States& run) {
    return static_cast<int>(std::ranges::count_if(run, [](const State& s) { return !s.player.ground.grounded; }));
}

double uniform(std::mt19937& random, double low, double high) {
    return low + (high - low) * (static_cast<double>(random()) / 4294967296.0);
}

Tape random_tape(std::mt19937& random, double seconds) {
    const auto chance = [&](double share) { return uniform(random, 0, 1) < share; };
    const auto within = [&](double reach) {
        return Vec2{uniform(random, -reach, reach), uniform(random, -reach, reach)};
    };
    Tape tape;
    Input input;
    while (tape.duration() < seconds) {
        if (chance(0.4))
            input = {.move = chance(0.2) ? Vec2(0) : clamp_length(within(1.4), 1.0),
                     .look = chance(0.6) ? Vec2(0) : within(900),
                     .zoom = chance(0.8) ? 0 : uniform(random, -60, 60),
                     .run = chance(0.4),
                     .crouch = chance(0.15),
                     .target = within(8),
                     .cursor = within(8)};
        input.jump = chance(0.3);
        input.dash = chance(0.15);
        tape.record(tape.duration(), tape.duration() + uniform(random, 0.03, 0.45), input);
    }
    return tape;
}

Level random_yard(std::mt19937& random, bool moving) {
    Level level{.solids = {ground(), block({-11, 0, -11}, {11, 30, -10}), block({-11, 0, 10}, {11, 30, 11}),
                           block({-11, 0, -11}, {-10, 30, 11}), block({10, 0, -11}, {11, 30, 11})}};
    const auto between = [&](const Vec3& low, const Vec3& high) {
        return Vec3{uniform(random, low.x, high.x), uniform(random, low.y, high.y), uniform(random, low.z, high.z)};
    };
    constexpr std::array shapes{Shape::box, Shape::box, Shape::cylinder, Shape::ramp, Shape::stairs};
    for (int index = 0; index < 45; ++index) {
        const double tilt = index % 2 == 0 ? 0 : 60;
        const Vec2 place = heading(uniform(random, 0, 360)) * uniform(random, 4, 10);
        level.solids.push_back({.shape = shapes[index % shapes.size()],
                                .center = to_3d(place, uniform(random, -0.5, 1.2)),
                                .rotation = between({-tilt, 0, -tilt / 3}, {tilt, 360, tilt / 3}),
                                .size = between(Vec3(0.3), {3, 1.8, 3}),
                                .radius = uniform(random, 0.1, 1),
                                .height = uniform(random, 0.2, 3)});
    }
    if (moving) {
        level.solids.push_back({.center = {0, -0.1, 0}, .size = {3, 0.4, 3}, .motion = {{1.5, 1, 0}, 3, 40}});
        level.spawn.position.y = 0.1;
        for (int index = 0; index < 6; ++index)
            level.props.push_back({.center = to_3d(heading(60 * index) * 3.2, 0.4), .size = Vec3(0.8), .mass = 2});
    }
    return level;
}

Volume volume(VolumeKind kind, const Vec3& low, const Vec3& high) {
    return {std::string(volume_kind_names[static_cast<std::size_t>(kind)]), kind, (low + high) / 2.0, high - low};
}

Level yard_for_moves(std::mt19937& random, bool moving) {
    Level level = random_yard(random, moving);
    // Less clutter leaves room to reach a run.
    level.solids.erase(level.solids.begin() + 5, level.solids.begin() + 38);
    level.solids.push_back(block({-10, 0, -10}, {10, uniform(random, 1.5, 3), -6}));
    level.solids.push_back(block({6, 0, -6}, {10, 5, 10}));
    level.volumes = {
        volume(VolumeKind::water, {-10, 0, 4}, {0, 4, 10}), volume(VolumeKind::ladder, {5.6, 0, 0}, {6, 5, 10}),
        volume(VolumeKind::zone, {-3, 0, -3}, {0, 3, 3}), volume(VolumeKind::pad, {-8, 0, -2}, {-6, 0.3, 0})};
    level.volumes.back().launch = {3, 14, 0};
    return level;
}

Tape tape_for_moves(std::mt19937& random, double seconds) {
    const auto chance = [&](double share) { return uniform(random, 0, 1) < share; };
    Tape tape;
    Input input;
    while (tape.duration() < seconds) {
        if (chance(0.15)) {
            const Vec2 turned = chance(0.25)
                                    ? -input.move
                                    : heading(uniform(random, 0, 360)) * (chance(0.8) ? 1 : uniform(random, 0, 1));
            input = {
                .move = turned, .run = chance(0.7), .aim = chance(0.2), .look_stick = chance(0.15) ? turned : Vec2(0)};
        }
        input.jump = chance(0.35) ? !input.jump : input.jump;
        input.crouch = chance(input.crouch ? 0.6 : 0.06);
        input.dash = chance(0.06);
        input.lock = static_cast<int>(tape.duration()) % 4 == 3;
        tape.record(tape.duration(), tape.duration() + uniform(random, 0.03, 0.3), input);
    }
    return tape;
}

} // namespace feelbench::testing
