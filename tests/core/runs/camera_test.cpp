#include "tests/stage/stage.h"

#include "core/kernel/collision/nearby.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

States filmed(const std::vector<std::string>& settings, const std::vector<Hold>& holds) {
    return play(preset_with("plain", settings), {ground()}, holds);
}

const View& view_at(const States& run, double time) {
    return at(run, time).camera.view;
}

TEST(Camera, TheArmReachesBackFromTheShoulderAlongTheView) {
    const View view = filmed({"camera.shoulder=0.5"}, {{1, {.look = {100, 50}}}}).back().camera.view;
    EXPECT_NEAR(view.yaw, -30, 1e-9);
    EXPECT_NEAR(view.pitch, -15, 1e-9);
    const Vec3 start = up * 1.5 + to_3d(right_of(heading(-30)) * 0.5);
    EXPECT_LT(glm::distance(view.eye, start - view_direction(-30, -15) * 4.0), 1e-9);
}

TEST(Camera, InvertsAndZoomsWithinItsLimits) {
    const auto run = filmed({"camera.invert_x=true", "camera.invert_y=true"},
                            {{1, {.look = {100, -50}, .zoom = 2}}, {1, {.zoom = -99}}});
    EXPECT_NEAR(view_at(run, 1).yaw, 30, 1e-9);
    EXPECT_NEAR(view_at(run, 1).pitch, -15, 1e-9);
    EXPECT_NEAR(view_at(run, 1).distance, 4 - 2 * 0.5, 1e-9);
    EXPECT_NEAR(view_at(run, 2).distance, 12, 1e-9);
}

TEST(Camera, LagSettlesAtSpeedTimesItsTimeAndIsCapped) {
    const std::vector<std::string> lagging{"camera.lag.law=spring", "camera.lag.amount=0.3", "tick_rate=1000"};
    EXPECT_NEAR(filmed(lagging, {{4, ahead}}).back().camera.view.lag, 5 * 0.3, 0.01);
    EXPECT_NEAR(filmed({lagging[0], lagging[1], "camera.max_lag=1"}, {{4, ahead}}).back().camera.view.lag, 1, 1e-9);
}

TEST(Camera, DeadZoneAndLookAheadShiftThePivot) {
    EXPECT_EQ(filmed({"camera.dead_zone=1"}, {{0.15, ahead}}).back().camera.view.eye.z, 4);
    EXPECT_NEAR(filmed({"camera.dead_zone=1"}, {{1, ahead}}).back().camera.view.eye.z, -5 + 1 + 4, 1e-9);
    EXPECT_NEAR(filmed({"camera.look_ahead=0.4"}, {{6, ahead}}).back().camera.view.eye.z, -30 - 5 * 0.4 + 4, 1e-6);
}

TEST(Camera, HoldsItsHeightThroughAJump) {
    for (const State& state : filmed({"camera.hold_height=true"}, {{1, leap}}))
        ASSERT_NEAR(state.camera.view.eye.y, 1.5, 1e-4);
}

TEST(Camera, RecentresOnlyAfterItsDelay) {
    const auto run = filmed({"move.controls=tank", "camera.recenter=true"}, {{1, {.look = {200, 0}}}, {2.7, ahead}});
    EXPECT_NEAR(view_at(run, 2.5).yaw, -60, 1e-9);
    EXPECT_NEAR(view_at(run, 2.5 + 2 * 0.6).yaw, -60.0 / 4, 1e-6);
}

TEST(Camera, WidensWithSpeedAndDipsOnLanding) {
    EXPECT_NEAR(filmed({"camera.fov_gain=2"}, {{8, ahead}}).back().camera.view.fov, 60 + 2 * 5, 1e-6);
    const auto run = filmed({"camera.landing_dip=0.03", "camera.landing_shake=0.2", "tick_rate=600"}, {{1.5, leap}});
    EXPECT_NEAR(view_at(run, 0.7 + 0.4 / 3).eye.y, 1.5 - 7 * 0.03, 2e-3);
    EXPECT_GT(std::abs(view_at(run, 0.725).pitch), 7 * 0.2 / 2);
    EXPECT_EQ(view_at(run, 1.5).pitch, 0);
}

TEST(Camera, ComesInAtOnceAndGoesOutByItsOwnLaw) {
    const Preset preset =
        preset_with("plain", {"camera.push_out.law=half_life", "camera.push_out.amount=0.5", "camera.fade_distance=1"});
    States run = play(preset, {ground(), block({-1, 0, 1}, {1, 5, 2})}, {{0.5, {}}, {2, {.move = {1, 0}}}});
    EXPECT_NEAR(run[0].camera.view.distance, 1 - 0.2, 1e-6);
    EXPECT_NEAR(run[0].camera.view.opacity, 0.8 - 0.35, 2e-3);
    EXPECT_NEAR(4 - view_at(run, 2).distance, (4 - view_at(run, 1.5).distance) / 2, 1e-9);
    EXPECT_GT(4 - view_at(run, 2).distance, 0.1);
}

TEST(Camera, TheProbeNeverEntersTheLevel) {
    for (int seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        Preset preset = preset_with(seed % 2 == 0 ? "default" : "over-the-shoulder");
        preset.agents.clear();
        preset.camera.rig = std::array{Rig::spring_arm, Rig::orbit, Rig::follower}[seed % 3];
        preset.camera.avoid.enabled = seed % 4 < 2;
        preset.camera.avoid.thin = 0; // the eye passes through what is thinner
        const World world(random_yard(random, false));
        int inside = 0;
        run_tape(preset, world, random_tape(random, 30), [&](const State& state) {
            const Vec3& eye = state.camera.view.eye;
            inside += world.cast(eye, eye, preset.camera.probe_radius - 1e-3, state.time) ? 1 : 0;
        });
        EXPECT_EQ(inside, 0) << seed;
    }
}

TEST(Camera, TheFollowerKeepsItsDistanceUnlessToldNotTo) {
    const auto gap_with = [](const char* setting) {
        const State end = play(preset_with("tutorial-webgl", {setting}), {ground()}, {{12, ahead}}).back();
        return glm::distance(end.camera.rigs.follower.position.value, end.player.position);
    };
    EXPECT_NEAR(gap_with("camera.keep_distance=true"), 4, 0.01);
    // Each tick opens the gap to the tail by 0.09 and closes 0.02 of it.
    EXPECT_NEAR(gap_with("camera.keep_distance=false"), std::hypot(4 + 0.09 * 0.98 / 0.02, 0.5), 1e-3);
}

TEST(Camera, TheOrbitKeepsItsHeightInTheWorld) {
    const State end = play(preset_with("tutorial-orbit"), {ground(), incline(20)}, {{3, ahead}}).back();
    EXPECT_GT(end.player.position.y, 1);
    EXPECT_EQ(end.camera.view.eye.y, 3);
    EXPECT_NEAR(glm::distance(flat(end.camera.view.eye), flat(end.player.position)), 10, 1e-9);
}

TEST(Camera, SwitchingRigsGlides) {
    const World world({.solids = {ground()}});
    for (const Rig rig : {Rig::follower, Rig::orbit, Rig::first_person, Rig::fixed}) {
        Preset preset = preset_with("plain", {"camera.yaw=120"});
        Scratch scratch;
        State state = start_state(preset, world, scratch);
        preset.camera.rig = rig;
        const View goal = start_state(preset, world, scratch).camera.view;
        const double way = glm::distance(goal.eye, state.camera.view.eye);
        for (int tick = 0; tick < 30; ++tick) {
            const Vec3 before = state.camera.view.eye;
            step(preset, world, {}, state, scratch);
            ASSERT_LT(glm::distance(before, state.camera.view.eye), 1.6 * way / 30);
        }
        EXPECT_LT(glm::distance(goal.eye, state.camera.view.eye), 0.04);
    }
}

} // namespace
} // namespace feelbench::testing
