#include "tests/bench/step_scenes.h"

#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/kernel/math/random.h"

#include <fmt/format.h>

namespace feelbench::bench {
namespace {

class Draws {
public:
    double operator()(double low, double high) { return std::lerp(low, high, random_unit(7, count_++)); }

private:
    std::uint32_t count_ = 0;
};

/// Boxes of half a metre to three, scattered over a fenced floor.
Level yard(int count, double reach, double tilt) {
    Level level{.solids = {{.center = {0, -0.5, 0}, .size = {2 * reach + 2, 1, 2 * reach + 2}}}};
    for (int side = 0; side < 4; ++side)
        level.solids.push_back({.center = to_3d(heading(90 * side) * (reach + 0.5), 5),
                                .rotation = {0, 90 * side, 0},
                                .size = {2 * reach + 2, 10, 1}});
    Draws draw;
    while (std::ssize(level.solids) < count) {
        const Solid box{.center = {draw(-reach, reach), draw(-0.3, 1), draw(-reach, reach)},
                        .rotation = {draw(-tilt, tilt), draw(0, 360), draw(-tilt, tilt)},
                        .size = {draw(0.5, 3), draw(0.5, 3), draw(0.5, 3)}};
        if (glm::length(flat(box.center)) > 3)
            level.solids.push_back(box);
    }
    return level;
}

/// Hills on a half-metre grid, in a bowl that keeps the player in.
BenchScene hills(const Path& folder) {
    constexpr int cells = 224;
    const auto height = [](double x, double z) {
        const double rim = std::max(std::hypot(x, z) - 46, 0.0);
        return 2 * std::sin(x / 6) * std::sin(z / 7) + 0.25 * std::sin(x * 0.9) * std::sin(z * 1.1) + square(rim) / 2;
    };
    BenchScene scene{"100,352 triangles"};
    std::string obj;
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const double x = (column - cells / 2.0) / 2;
            const double z = (row - cells / 2.0) / 2;
            const glm::vec3 vertex = scene.terrain.vertices.emplace_back(x, height(x, z), z);
            obj += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
        }
    }
    for (std::uint32_t cell = 0; cell < cells * cells; ++cell) {
        const std::uint32_t a = cell + cell / cells;
        const std::uint32_t b = a + cells + 1;
        scene.terrain.indices.insert(scene.terrain.indices.end(), {a, b, b + 1, a, b + 1, a + 1});
        obj += fmt::format("f {0} {1} {2}\nf {0} {2} {3}\n", a + 1, b + 1, b + 2, a + 2);
    }
    write_file(folder / "terrain.obj", obj);
    scene.level = {.spawn = {{0, 0.2, 0}}, .solids = {{.shape = Shape::mesh, .file = to_text(folder / "terrain.obj")}}};
    return scene;
}

} // namespace

std::vector<BenchScene> step_scenes(const Path& folder) {
    return {{"60 boxes", yard(60, 20, 0)}, {"1,000 tilted boxes", yard(1000, 40, 50)}, hills(folder)};
}

Tape roaming_tape(double seconds) {
    Tape tape;
    Draws draw;
    Input input;
    const long ticks = std::lround(seconds * 60);
    for (long tick = 0; tick <= ticks; ++tick) {
        if (tick % 45 == 0) {
            const double pitching = tick / 45 % 4 == 0 ? 100 : tick / 45 % 4 == 2 ? -100 : 0;
            input = {.move = glm::normalize(Vec2{draw(-1, 1), draw(-0.3, 1)}),
                     .look = {draw(-400, 400), pitching},
                     .jump = draw(0, 1) < 0.25};
        }
        input.jump = input.jump && tick % 45 < 10;
        tape.rows.push_back({static_cast<double>(tick) / 60, input});
    }
    return tape;
}

Tape busy_tape(double seconds) {
    Tape tape = roaming_tape(seconds);
    for (std::size_t tick = 0; tick < tape.rows.size(); ++tick) {
        Input& input = tape.rows[tick].input;
        const auto in_this_second = [&](std::uint32_t stream, double chance) {
            return random_unit(stream, static_cast<std::uint32_t>(tick / 60)) < chance;
        };
        const std::size_t beat = tick % 60;
        input.run = in_this_second(1, 0.6);
        input.dash = in_this_second(2, 0.15) && beat < 5;
        input.crouch = in_this_second(3, 0.15) && beat >= 20;
        input.jump = input.jump || (in_this_second(4, 0.3) && beat % 30 < 25);
        input.move *= in_this_second(5, 0.1) && beat >= 30 ? -1 : 1;
    }
    return tape;
}

Level with_pools_and_ladders(Level level) {
    for (int turn = 0; turn < 4; ++turn) {
        const double yaw = 90 * turn;
        const Vec3 wall = to_3d(heading(yaw) * 12.0, 0);
        level.solids.push_back({.center = wall, .rotation = {0, yaw, 0}, .size = {12, 8, 1}});
        level.volumes.push_back(
            {.kind = VolumeKind::ladder, .center = wall, .size = {4, 8, 2}, .rotation = {0, yaw, 0}});
        level.volumes.push_back(
            {.kind = VolumeKind::water, .center = to_3d(heading(yaw + 45) * 20.0, 0), .size = {6, 5, 6}});
    }
    return level;
}

std::vector<Order> orders_for(const Tape& tape, const Journey& ours) {
    constexpr std::size_t leg_ticks = 120;
    std::vector<Order> orders;
    Vec2 angles{0};
    bool held = false;
    std::size_t leg_start = 0;
    for (std::size_t tick = 0; tick + 1 < tape.rows.size(); ++tick) {
        const Input& input = tape.rows[tick].input;
        angles -= input.look * (0.3 * plain::dt);
        const Vec2 forward = heading(angles.x);
        orders.push_back({to_3d(forward * input.move.y + right_of(forward) * input.move.x) * plain::speed,
                          input.jump && !held, up * 1.5, view_direction(angles.x, angles.y) * -4.0});
        held = input.jump;
        if (tick >= leg_start + leg_ticks && ours[tick - 1].grounded) {
            orders.back().restart = ours[tick - 1].feet;
            leg_start = tick;
        }
    }
    return orders;
}

} // namespace feelbench::bench
