#include "tests/stage/stage.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

States on_flat(std::string_view name, const std::vector<std::string>& settings, const std::vector<Hold>& holds) {
    Preset preset = preset_with(name, settings);
    preset.agents.clear();
    return play(preset, {ground()}, holds);
}

double air_time(const States& run) {
    return airborne_ticks(run) * run[1].time;
}

double covered(const States& run, double from, double to) {
    return glm::distance(flat(at(run, from).player.position), flat(at(run, to).player.position));
}

int jumps(const States& run) {
    return static_cast<int>(std::ranges::count_if(run, [](const State& s) { return s.player.events.jumped; }));
}

TEST(Motion, ConstantAccelerationFollowsTheSchoolFormulas) {
    for (const int rate : {20, 60, 240}) {
        const auto run = on_flat("plain",
                                 {"move.model=acceleration", "move.acceleration=10", "move.braking=25",
                                  "move.integration=averaged", fmt::format("tick_rate={}", rate)},
                                 {{1, ahead}, {1, {}}});
        EXPECT_NEAR(covered(run, 0, 0.5), 10 * 0.5 * 0.5 / 2, 1e-9) << rate;
        EXPECT_NEAR(covered(run, 1, 2), 5.0 * 5 / (2 * 25), 1e-9) << rate;
    }
}

TEST(Motion, TurningRemovesTheVelocityThatPointsTheWrongWay) {
    const auto run = on_flat("plain", {"move.model=acceleration", "move.turning=10", "move.acceleration=5"},
                             {{2, ahead}, {0.2, {.move = {1, 0}}}});
    EXPECT_LT(glm::distance(run.back().player.velocity, Vec3(5 * 0.2, 0, -(5 - 10 * 0.2))), 1e-9);
}

TEST(Motion, QuakeGainsSpeedByStrafingInTheAir) {
    const auto run =
        on_flat("like-quake", {}, {{2, ahead}, {0.1, {.move = {0, 1}, .jump = true}}, {0.4, {.move = {1, 0}}}});
    EXPECT_NEAR(at(run, 2).player.speed(), 320 * 0.0254, 1e-9);
    EXPECT_NEAR(run.back().player.speed(), std::hypot(320, 30) * 0.0254, 1e-9);
}

TEST(Motion, UnrealAcceleratesEvenlyAndHardlySteersInTheAir) {
    const auto run = on_flat("like-unreal", {}, {{0.2, ahead}, {1, {}}, {0.1, leap}, {0.5, ahead}});
    EXPECT_NEAR(at(run, 0.2).player.speed(), 20.48 * 0.2, 1e-9);
    EXPECT_EQ(at(run, 0.6).player.speed(), 0);
    EXPECT_NEAR(run.back().player.speed(), 20.48 * 0.05 * (0.5 + 8.0 / 60), 1e-9) << "8 ticks are boosted";
}

TEST(Motion, EachGaitHasItsSpeedAndItsState) {
    const std::vector<std::string> settings{"move.run_speed=9", "move.back_scale=0.6", "move.crouch_scale=0.3"};
    const std::vector<std::tuple<Input, double, Mode>> gaits{{{}, 0, Mode::idle},
                                                             {ahead, 5, Mode::walk},
                                                             {{.move = {0, 1}, .run = true}, 9, Mode::run},
                                                             {{.move = {0, -1}, .run = true}, 5 * 0.6, Mode::back},
                                                             {{.move = {1, 0}, .crouch = true}, 5 * 0.3, Mode::crouch}};
    for (const auto& [input, speed, mode] : gaits) {
        const Character player = on_flat("plain", settings, {{0.5, input}}).back().player;
        EXPECT_NEAR(player.speed(), speed, 1e-9);
        EXPECT_EQ(player.mode, mode);
    }
}

TEST(Motion, TheStickHasADeadZoneAndACurve) {
    const auto speed_at = [](double travel) {
        return on_flat("plain", {"stick.dead_zone=0.2", "stick.curve=2"}, {{0.1, {.move = {0, travel}}}})
            .back()
            .player.speed();
    };
    EXPECT_EQ(speed_at(0.19), 0);
    EXPECT_NEAR(speed_at(0.6), 5 * square(0.4 / 0.8), 1e-9);
}

TEST(Jump, GoesThroughItsStates) {
    std::vector<Mode> modes;
    for (const State& state : on_flat("plain", {}, {{1.2, leap}}))
        if (modes.empty() || modes.back() != state.player.mode)
            modes.push_back(state.player.mode);
    EXPECT_EQ(modes, (std::vector{Mode::idle, Mode::jump, Mode::fall, Mode::land, Mode::idle}));
}

TEST(Jump, IsAChainOfExactParabolasAtAnyRate) {
    // Up at 20 m/s² from 7 to 2 m/s, through the hang at 10 m/s², and then down at 40 m/s².
    const double hang_ends = 5.0 / 20 + 4.0 / 10;
    const double after = 0.8 - hang_ends;
    const double height = (7.0 * 7 - 2 * 2) / (2 * 20) - 2 * after - 40 * after * after / 2;
    for (const int rate : {10, 30, 1000}) {
        const auto run = on_flat(
            "plain", {"jump.apex_speed=2", "jump.fall_gravity=2", fmt::format("tick_rate={}", rate)}, {{0.8, leap}});
        EXPECT_NEAR(run.back().player.position.y, height, 1e-9) << rate;
    }
}

TEST(Jump, ATapIsLower) {
    const auto run = on_flat("plain", {"jump.release_gravity=3", "tick_rate=600"}, {{0.1, leap}, {1, {}}});
    EXPECT_NEAR(highest(run), 7 * 0.1 - 20 * 0.1 * 0.1 / 2 + 5.0 * 5 / (2 * 60), 1e-4);
}

TEST(Jump, StopsGainingSpeedAtTheFallLimit) {
    const Level high{.spawn = {{0, 90, 0}}, .solids = {ground()}};
    const auto run = play(preset_with("plain", {"jump.max_fall_speed=10"}), high, {{2, {}}});
    EXPECT_NEAR(run.back().player.position.y, 90 - 10.0 * 10 / (2 * 20) - 10 * 1.5, 1e-9);
}

TEST(Jump, AirJumpsAreCountedAndComeBackOnLanding) {
    std::vector<Hold> presses;
    for (int press = 0; press < 5; ++press)
        presses.insert(presses.end(), {{0.1, leap}, {press == 3 ? 2 : 0.1, {}}});
    presses.push_back({0.1, leap});
    EXPECT_EQ(jumps(on_flat("plain", {"jump.air_jumps=2"}, presses)), 3 + 2);
}

TEST(Jump, CoyoteTimeAndTheBufferLastAsLongAsTheySay) {
    const std::vector ledge{block({-5, -1, -1}, {5, 0, 5})};
    const Preset forgiving = preset_with("plain", {"jump.coyote_time=0.1", "jump.buffer_time=0.1"});
    const auto walk_off = play(forgiving, ledge, {{1, ahead}});
    const double left = std::ranges::find_if(walk_off, [](const State& s) { return !s.player.ground.grounded; })->time;
    EXPECT_EQ(jumps(play(forgiving, ledge, {{left + 5.0 / 60, ahead}, {0.2, leap}})), 1);
    EXPECT_EQ(jumps(play(forgiving, ledge, {{left + 6.0 / 60, ahead}, {0.2, leap}})), 0);

    const double landed = air_time(play(forgiving, ledge, {{1, leap}})) + 1.0 / 60;
    EXPECT_EQ(jumps(play(forgiving, ledge, {{0.1, leap}, {landed - 0.1 - 5.0 / 60, {}}, {0.3, leap}})), 2);
    EXPECT_EQ(jumps(play(forgiving, ledge, {{0.1, leap}, {landed - 0.1 - 6.0 / 60, {}}, {0.3, leap}})), 1);
}

TEST(Dash, ABurstCoversItsDistanceAndThenWaits) {
    const Input dash{.dash = true};
    for (const int rate : {20, 60, 200}) {
        const auto run = on_flat("plain", {"dash.mode=burst", "dash.duration=0.17", fmt::format("tick_rate={}", rate)},
                                 {{0.1, dash}, {0.4, {}}, {0.1, dash}, {0.1, {}}, {0.3, dash}});
        EXPECT_NEAR(covered(run, 0, 0.7), 16 * 0.17, 1e-9) << rate;
        EXPECT_NEAR(covered(run, 0.7, 1), 16 * 0.17, 1e-9) << rate;
    }
}

TEST(Tutorials, GodotJumpsHigherThanTheFormula) {
    // It moves before it falls, so the apex is the sum of a series: 20 + 19.02 + ... + 0.4, each for a tick.
    const auto run = on_flat("tutorial-godot", {}, {{1, leap}});
    EXPECT_NEAR(highest(run), 21 * (20 + 0.4) / 2 / 60, 1e-9);
    EXPECT_NEAR(air_time(run), 0.7, 0.02);
}

TEST(Tutorials, WebglTurnsLikeATankAndRunsOnlyForward) {
    const auto run = on_flat("tutorial-webgl", {}, {{0.5, {.move = {-1, 0}}}, {2, {.move = {0, -1}, .run = true}}});
    EXPECT_NEAR(run.back().player.yaw(), degrees(30 * 0.05), 1e-5);
    EXPECT_LT(glm::distance(flat(run.back().player.velocity), heading(degrees(30 * 0.05)) * -0.09 * 60.0), 1e-5);
}

TEST(Tutorials, OrbitMovesTheWayItFacesAndStopsAtOnce) {
    const auto run = on_flat("tutorial-orbit", {}, {{1, {.move = {1, 0}}}, {0.1, {}}});
    EXPECT_NEAR(run[3].player.yaw(), -90 * (1 - std::pow(1 - 15.0 / 60, 3)), 1e-9);
    EXPECT_NEAR(yaw_of(flat(run[3].player.velocity)), run[3].player.yaw(), 1e-9);
    EXPECT_EQ(run[61].player.speed(), 0);
}

TEST(Tutorials, FpsKeepsItsFlaws) {
    const auto run = on_flat("tutorial-fps", {}, {{1, {.move = {1, 1}}}, {1, {.move = {0, 1}, .dash = true}}});
    EXPECT_NEAR(at(run, 0.1).player.speed(), 0.3 * 6.758 * std::sqrt(2), 1e-4);
    EXPECT_NEAR(at(run, 1).player.speed(), 6.758 * std::sqrt(2), 1e-9);
    EXPECT_NEAR(at(run, 2).player.speed(), 6.758 * 3, 1e-9);
    // The ground ray is longer than the legs, so a quick second press adds a second impulse.
    EXPECT_EQ(jumps(on_flat("tutorial-fps", {}, {{0.02, leap}, {0.02, {}}, {1, leap}})), 2);
    Solid untagged = ground();
    untagged.ground = false;
    EXPECT_EQ(jumps(play(preset_with("tutorial-fps"), {untagged}, {{1, leap}})), 0);
}

Level with_crate(double mass) {
    return {.solids = {ground()}, .props = {{.center = {0, 0.5, -2}, .size = {2, 1, 1}, .mass = mass}}};
}

TEST(RigidBody, PushesALightPropAndIsStoppedByAHeavyOne) {
    const auto pushed_to = [](std::string_view preset, double mass) {
        const State end =
            play(preset_with(preset, {"move.walk_speed=2"}), with_crate(mass), {{2, ahead}, {2, {}}}).back();
        EXPECT_TRUE(end.props[0].asleep);
        EXPECT_GT(end.player.position.z, end.props[0].placement.origin.z + 0.8);
        return end.props[0].placement.origin.z;
    };
    EXPECT_LT(pushed_to("tutorial-fps", 0.5), -4);
    EXPECT_NEAR(pushed_to("tutorial-fps", 500), -2, 0.01);
    EXPECT_EQ(pushed_to("plain", 0.5), -2);
}

TEST(RigidBody, PropsFallStackAndSleepOnAnyFloor) {
    const TempFolder folder;
    const Solid disc{.shape = Shape::cylinder, .center = {0, -0.5, 0}, .radius = 9};
    for (const Solid& floor : {ground(), disc, as_mesh({block({-9, -1, -9}, {9, 0, 9})}, folder)}) {
        Level level{.solids = {floor}};
        for (int tier = 0; tier < 3; ++tier)
            level.props.push_back({.center = {3, 0.6 + 1.1 * tier, 3}, .rotation = {0, 10 * tier, 0}});
        const State end = play(preset_with("tutorial-fps"), level, {{4, {}}}).back();
        for (int tier = 0; tier < 3; ++tier) {
            EXPECT_TRUE(end.props[tier].asleep) << static_cast<int>(floor.shape);
            EXPECT_LT(glm::distance(end.props[tier].placement.origin, Vec3(3, 0.5 + tier, 3)), 0.05);
        }
    }
}

TEST(RigidBody, FrictionHoldsItOnASlope) {
    const Level slope{.spawn = {{0, 5 * std::tan(radians(20)), -6}}, .solids = {ground(), incline(20)}};
    EXPECT_LT(covered(play(preset_with("tutorial-fps"), slope, {{3, {}}}), 1, 3), 1e-4);
    EXPECT_GT(covered(play(preset_with("tutorial-fps", {"body.friction=0"}), slope, {{3, {}}}), 1, 3), 0.1);
}

} // namespace
} // namespace feelbench::testing
