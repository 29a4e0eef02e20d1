#include "core/levels/world.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"

#include <gtest/gtest.h>

// Each like-* preset against its source's rule, worked out here tick by tick in the source's own units.
namespace feelbench {
namespace {

/// The character as a source's rule has it, on a flat floor, with the camera looking along -Z.
struct Figure {
    Vec2 position{0};
    Vec2 velocity{0};
    double height = 0;
    double rise = 0;

    bool grounded() const { return height <= 0; }
    void move(double dt) {
        position += velocity * dt;
        height = std::max(height + rise * dt, 0.0);
        rise = grounded() ? 0 : rise;
    }
};

/// Takes the stick on the ground, the buttons, whether jump went down on this tick, and the tick's length.
using SourceRule = std::function<void(Figure&, const Vec2&, const Input&, bool, double)>;

/// A start, a right angle, a jump that is steered, a press soon after landing, a stop, and a half-tilted standing jump.
/// It never turns on a take-off's tick, which Unreal steers as air and the presets as ground.
const std::vector<std::pair<double, Input>> routine{{1, {.move = {0, 1}}},
                                                    {0.5, {.move = {1, 0}, .run = true}},
                                                    {0.5, {.move = {1, 0}, .jump = true, .run = true}},
                                                    {0.25, {.move = {0, 1}}},
                                                    {0.5, {.move = {1, 0}}},
                                                    {0.25, {.move = {1, 0}, .jump = true}},
                                                    {0.25, {.move = {-1, 0}}},
                                                    {1.75, {}},
                                                    {0.25, {.jump = true}},
                                                    {1.25, {.move = {0.6, 0}}},
                                                    {0.5, {.jump = true, .crouch = true}},
                                                    {1, {}}};

/// The furthest that the preset gets from the rule, in metres: over the ground, and in height.
Vec2 strays_from(const char* name, double metres_per_unit, const SourceRule& rule) {
    Warnings warnings;
    const Preset preset = load_preset(name, warnings);
    const World world(flat_level());
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    Figure figure;
    Vec2 worst(0);
    bool was_held = false;
    for (const auto& [seconds, input] : routine) {
        for (int tick = 0; tick < std::lround(seconds * preset.tick_rate); ++tick) {
            step(preset, world, input, state, scratch);
            rule(figure, {input.move.x, -input.move.y}, input, input.jump && !was_held, preset.dt());
            was_held = input.jump;
            const Vec3 gap = state.player.position - to_3d(figure.position, figure.height) * metres_per_unit;
            worst = glm::max(worst, Vec2(glm::length(flat(gap)), std::abs(gap.y)));
        }
    }
    return worst;
}

TEST(LikeAnEngine, GodotsTemplateNormalisesTheStickAndSkipsGravityOnTheFloor) {
    const Vec2 worst =
        strays_from("like-godot", 1, [](Figure& f, const Vec2& stick, const Input&, bool pressed, double dt) {
            f.rise = f.grounded() ? (pressed ? 4.5 : 0) : f.rise - 9.8 * dt;
            f.velocity = unit_or(stick) * 5.0;
            f.move(dt);
        });
    EXPECT_LT(glm::length(worst), 1e-6);
}

TEST(LikeAnEngine, QuakeHasFrictionThenAccelerationThenGravityThenTheMove) {
    const Vec2 worst =
        strays_from("like-quake", 0.0254, [&](Figure& f, const Vec2& stick, const Input&, bool pressed, double dt) {
            const double speed = glm::length(f.velocity);
            if (f.grounded())
                f.velocity = unit_or(f.velocity) * std::max(speed - dt * std::max(speed, 100.0) * 4, 0.0);
            const double wish = 320 * glm::length(stick);
            const double missing = (f.grounded() ? wish : std::min(wish, 30.0)) - glm::dot(f.velocity, unit_or(stick));
            f.velocity += unit_or(stick) * std::clamp(missing, 0.0, 10 * wish * dt);
            f.rise += (f.grounded() && pressed ? 270 : 0) - 800 * dt;
            f.move(dt);
        });
    EXPECT_LT(glm::length(worst), 1e-6);
}

TEST(LikeAnEngine, UnitysStarterBlendsOnlyTheSpeedAndWaitsAfterLanding) {
    double timeout = 0;
    const Vec2 worst =
        strays_from("like-unity", 1, [&](Figure& f, const Vec2& stick, const Input& input, bool pressed, double dt) {
            f.rise = (f.grounded() && pressed && timeout <= 0 ? std::sqrt(1.2 * 2 * 15) : f.rise) - 15 * dt;
            timeout = f.grounded() ? timeout - dt : 0.5;
            const double target = stick == Vec2(0) ? 0 : input.run ? 5.335 : 2;
            const double speed = glm::length(f.velocity);
            f.velocity = unit_or(stick, unit_or(f.velocity)) *
                         (std::abs(speed - target) > 0.1 ? std::lerp(speed, target, 10 * dt) : target);
            f.move(dt);
        });
    EXPECT_LT(worst.x, 0.02) << "the preset does not snap over the last 0.1 m/s, which is worth 1 cm each time";
    EXPECT_LT(worst.y, 1e-6);
}

TEST(LikeAnEngine, UnrealScalesAccelerationByTheTiltAndNeverJumpsCrouched) {
    const Vec2 worst =
        strays_from("like-unreal", 0.01, [](Figure& f, const Vec2& stick, const Input& input, bool pressed, double dt) {
            const bool walking = f.grounded() && !(pressed && !input.crouch);
            const double speed = glm::length(f.velocity);
            const double top = 600 * glm::length(stick);
            const Vec2 before = f.velocity;
            if (walking && stick == Vec2(0)) {
                const double left = speed - (8 * 2 * speed + 2048) * dt;
                f.velocity = unit_or(f.velocity) * (left > 10 ? left : 0);
            } else if (walking) {
                f.velocity -= (f.velocity - unit_or(stick) * speed) * (8 * dt);
            }
            const double control = walking ? 1 : speed < 25 ? 0.1 : 0.05;
            f.velocity += stick * (2048 * control * dt);
            f.velocity = unit_or(f.velocity) * std::min(glm::length(f.velocity), std::max(top, speed));
            // A fall moves by the mean of the tick's first and last velocities.
            f.position -= walking ? Vec2(0) : (f.velocity - before) * (dt / 2);
            f.rise = walking ? 0 : f.grounded() ? 420 - 980 * dt / 2 : f.rise - 980 * dt;
            f.move(dt);
        });
    EXPECT_LT(worst.x, 0.02) << "the preset moves by each tick's last velocity in the air too";
    EXPECT_LT(worst.y, 1e-6);
}

} // namespace
} // namespace feelbench
