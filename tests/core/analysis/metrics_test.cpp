#include "core/analysis/metrics.h"

#include "core/analysis/camera_outcomes.h"
#include "core/runs/run.h"

#include <gtest/gtest.h>

namespace feelbench {
namespace {

double measured(const Preset& preset, std::string_view key) {
    return measure(preset, metric_named(key));
}

/// Constant accelerations, integrated well enough that the textbook's formulas hold.
Preset textbook_runner() {
    Preset preset;
    preset.character.move = {.walk_speed = 6,
                             .run_speed = 9,
                             .model = GroundModel::acceleration,
                             .acceleration = 12,
                             .braking = 18,
                             .integration = MoveIntegration::averaged};
    return preset;
}

TEST(Metrics, AreMeasuredUnderTheWrittenLaw) {
    Preset preset = textbook_runner();
    preset.character.move.model = GroundModel::smoothing;
    preset.character.move.smoothing = preset.character.move.air_smoothing = {Law::formula, 0.1};
    const auto under = [&](const char* law, const char* metric) {
        throw_if(preset.rules.smoothing.assign(law));
        return measured(preset, metric);
    };
    for (const char* metric : {"top_speed", "jump_distance"})
        EXPECT_NEAR(under("goal * 2", metric), 2 * under("goal", metric), 1e-6) << metric;
}

/// Whether running at a gap and jumping on any one tick gets across, in a level built apart from the metric's own.
bool some_jump_crosses(const Preset& preset, double gap) {
    for (const double edge : {3.0, 3.02, 3.04, 3.06}) {
        const World world(Level{.solids = {{.center = {0, -5, 10 - edge}, .size = {9, 10, 20}},
                                           {.center = {0, -5, -edge - gap - 20}, .size = {9, 10, 40}}}});
        for (int tick = 15; tick < 60; ++tick) {
            const Tape tape{{{0, {.move = {0, 1}, .run = true}},
                             {tick * preset.dt(), {.move = {0, 1}, .jump = true, .run = true}},
                             {2.2, {}}}};
            const Character end = run_tape(preset, world, tape).player;
            if (end.ground.grounded && end.position.z < -edge - gap)
                return true;
        }
    }
    return false;
}

TEST(Metrics, RunningFollowsTheFormulas) {
    const Preset preset = textbook_runner();
    EXPECT_NEAR(measured(preset, "top_speed"), 6, 1e-9);
    EXPECT_NEAR(measured(preset, "run_speed"), 9, 1e-9);
    EXPECT_NEAR(measured(preset, "time_to_90"), 0.9 * 6 / 12, 1e-6);
    EXPECT_NEAR(measured(preset, "stop_distance"), 6.0 * 6 / (2 * 18), 1e-3);
    EXPECT_NEAR(measured(preset, "stop_time"), 0.99 * 6 / 18, 1e-3);
}

TEST(Metrics, AHalfLifeGivesExponentialTimesAndSlides) {
    constexpr double half_life = 0.2;
    Preset preset;
    preset.character.move = {.smoothing = {Law::half_life, half_life}, .integration = MoveIntegration::averaged};
    const double slide = 5 * half_life / std::log(2);
    EXPECT_NEAR(measured(preset, "time_to_90"), half_life * std::log2(10), 1e-3);
    EXPECT_NEAR(measured(preset, "reversal_time"), half_life * std::log2(20), 1e-3);
    EXPECT_NEAR(measured(preset, "stop_distance"), slide, 2e-3);
    EXPECT_NEAR(measured(preset, "turn_radius"), slide, 2e-3);
}

TEST(Metrics, ATankTurnsOnItsCircle) {
    Preset preset;
    preset.character.stick.normalize = false;
    preset.character.move = {
        .controls = Controls::tank, .turn_speed = 90, .along_facing = true, .integration = MoveIntegration::averaged};
    EXPECT_NEAR(measured(preset, "turn_radius"), 5 / radians(90), 0.01);
}

TEST(Metrics, JumpsFollowTheParabolaAtAnyRate) {
    for (const double rate : {30.0, 60.0, 144.0}) {
        Preset preset{{.tick_rate = rate}};
        preset.character.jump = {.speed = 8.3, .gravity = 23, .fall_gravity = 1.7};
        const double height = 8.3 * 8.3 / (2 * 23);
        const double air_time = 8.3 / 23 + std::sqrt(2 * height / (23 * 1.7));
        EXPECT_NEAR(measured(preset, "jump_height"), height, 23 * 1.7 / (8 * rate * rate));
        EXPECT_NEAR(measured(preset, "apex_time"), 8.3 / 23, 0.25 / rate);
        EXPECT_NEAR(measured(preset, "air_time"), air_time, 1e-6);
        EXPECT_NEAR(measured(preset, "jump_distance"), 5 * air_time, 1e-5);
    }
}

TEST(Metrics, ATapRisesUnderReleaseGravityAfterOneTick) {
    Preset preset;
    preset.character.jump.release_gravity = 3;
    const double dt = preset.dt();
    EXPECT_NEAR(measured(preset, "tap_height"), 7 * dt - 10 * dt * dt + square(7 - 20 * dt) / (2 * 60), 3e-3);
}

TEST(Metrics, TheWidestGapCanBeCrossedAndAWiderOneCannot) {
    for (const double coyote_time : {0.0, 0.1}) {
        Preset preset;
        preset.character.move.run_speed = 5.5;
        preset.character.jump.coyote_time = coyote_time;
        const double gap = measured(preset, "widest_gap");
        EXPECT_TRUE(some_jump_crosses(preset, gap - 0.1)) << gap;
        EXPECT_FALSE(some_jump_crosses(preset, gap + 0.1)) << gap;
    }
}

TEST(Metrics, AirJumpsAddToTheLedgeAndTheGap) {
    Preset preset;
    const double height = measured(preset, "jump_height");
    const double ledge = measured(preset, "highest_ledge");
    const double gap = measured(preset, "widest_gap");
    EXPECT_GE(ledge, height - 0.01);
    EXPECT_LE(ledge, height + preset.character.body.radius);
    preset.character.jump.air_jumps = 1;
    EXPECT_NEAR(measured(preset, "highest_ledge"), ledge + height, 0.05);
    EXPECT_NEAR(measured(preset, "widest_gap"), gap + 8 * 0.7, 0.3);
}

TEST(Metrics, WithoutAJumpTheHighestLedgeIsAStep) {
    Preset preset;
    preset.character.jump.speed = 0;
    EXPECT_EQ(measured(preset, "jump_height"), 0);
    EXPECT_NEAR(measured(preset, "highest_ledge"), preset.character.body.step_height, 0.02);
    EXPECT_TRUE(jump_reach(preset).held.empty());
}

TEST(Metrics, ADashCoversSpeedTimesDuration) {
    Preset preset;
    EXPECT_EQ(measured(preset, "dash_distance"), 0);
    preset.character.dash = {.mode = DashMode::burst, .speed = 17, .duration = 0.21};
    EXPECT_NEAR(measured(preset, "dash_distance"), 17 * 0.21, 1e-6);
    preset.character.dash = {.mode = DashMode::held, .multiplier = 3};
    EXPECT_NEAR(measured(preset, "dash_distance"), 3 * 5, 1e-6);
}

TEST(Metrics, AMoveThatNeverEndsHasNoValue) {
    Preset preset = textbook_runner();
    preset.character.move.braking = 0;
    preset.character.jump.gravity = 0;
    for (const char* key : {"stop_distance", "jump_height", "air_time", "widest_gap", "highest_ledge", "camera_jump"})
        EXPECT_TRUE(std::isnan(measured(preset, key))) << key;
}

TEST(Metrics, EveryLeverIsAParameter) {
    Preset preset = reference_preset();
    const ParamTable table = parameters(preset);
    for (const Metric& metric : all_metrics())
        for (const std::string_view key : metric.solve_keys)
            EXPECT_TRUE(table.at(key).is_numeric()) << key;
}

TEST(Metrics, TheReachIsTheParabolaDownToTheDrop) {
    const std::vector<Vec2> arc = jump_reach(Preset{}, true, 3).held;
    ASSERT_GT(arc.size(), 40U);
    for (const Vec2& point : arc)
        EXPECT_NEAR(point.y, 7 * (point.x / 8) - 10 * square(point.x / 8), 1e-3);
    EXPECT_NEAR(arc.back().y, -3, 1e-9);
}

TEST(CameraMetrics, AWallHidesThePlayerOrMakesTheArmJump) {
    // Two seconds of strafing at 5 m/s carry the arm across a wall that is 3 m wide and 2 m behind.
    Level level = flat_level();
    level.solids.push_back({.center = {5, 5, 2.25}, .size = {3, 10, 0.5}});
    const World world(level);
    const Tape tape{{{0, {.move = {1, 0}}}, {2, {}}}};
    Preset preset;
    preset.camera.collide = false;
    EXPECT_NEAR(measure_camera(preset, world, tape).time_occluded, 3.0 / 5, 2 * preset.dt());
    EXPECT_NEAR(measure_camera(preset, world, tape).largest_pop, 0, 1e-9);
    preset.camera = {.probe_radius = 0};
    EXPECT_NEAR(measure_camera(preset, world, tape).largest_pop, 4 - 2, 0.05);
    preset.camera = {};
    EXPECT_EQ(measure_camera(preset, world, tape).time_occluded, 0);
}

TEST(CameraMetrics, ThePlayerLeavesACameraThatStaysBehind) {
    Preset preset;
    preset.camera.dead_zone = 100;
    preset.camera.max_lag = 100;
    const double half_angle = std::atan(std::tan(radians(30)) * 16 / 9);
    const double edge_of_picture = 4 * std::tan(half_angle) + preset.character.body.radius / std::cos(half_angle);
    const CameraOutcomes outcomes = measure_camera(preset, World(flat_level()), Tape{{{0, {.move = {1, 0}}}, {2, {}}}});
    EXPECT_NEAR(outcomes.time_off_screen, 2 - edge_of_picture / 5, 2 * preset.dt());
}

} // namespace
} // namespace feelbench
