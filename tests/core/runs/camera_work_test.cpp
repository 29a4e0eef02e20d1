#include "tests/stage/stage.h"

#include "core/analysis/camera_outcomes.h"
#include "core/io/built_ins.h"
#include "core/levels/level_file.h"

#include <gmock/gmock.h>

// Clearing the view, framing, lock-on, placed shots and shake.
namespace feelbench::testing {
namespace {

Preset alone(std::string_view name, const std::vector<std::string>& settings = {}) {
    Preset preset = preset_with(name, settings);
    preset.agents.clear();
    return preset;
}

/// As shares of a 16:9 picture's width and height, from its middle.
Vec2 on_screen(const View& view, const Vec3& point) {
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    const Vec3 right = to_3d(right_of(heading(view.yaw)));
    const Vec3 way = point - view.eye;
    const double height = 2 * std::tan(radians(view.fov / 2)) * glm::dot(way, forward);
    return Vec2(glm::dot(way, right) / picture_aspect, glm::dot(way, glm::cross(right, forward))) / height;
}

double largest_step(const States& run, double (*read)(const View&)) {
    double largest = 0;
    for (std::size_t tick = 1; tick < run.size(); ++tick)
        largest = std::max(largest, std::abs(read(run[tick].camera.view) - read(run[tick - 1].camera.view)));
    return largest;
}

TEST(ClearingTheView, ShippedThirdPersonCamerasLoseTheCharacterOnUnderHalfAPercentOfRoughPlay) {
    Warnings warnings;
    for (const char* level : {"gym", "playground"}) {
        const World world(read_level(built_in_levels.find(level), warnings));
        for (const char* name :
             {"default", "platformer", "over-the-shoulder", "floaty", "ice", "full-platformer", "action-hero"}) {
            std::mt19937 random(7);
            const Tape tape = random_tape(random, 150);
            // Whatever is faded counts as hiding it here.
            Preset preset = alone(name, {"camera.fade_occluders=false", "camera.zoom_step=0"});
            EXPECT_LT(measure_camera(preset, world, tape).time_lost, 0.005 * tape.duration())
                << name << " on " << level;
        }
    }
}

TEST(ClearingTheView, AgainstAWallItRisesAndTheOutcomesSayWhenItDoesNot) {
    const World world({.solids = {ground(), block({-30, 0, 6}, {30, 10, 7})}});
    const Tape tape = tape_of({{4, astern}});
    const View view = run_tape(alone("default"), world, tape).camera.view;
    EXPECT_LT(view.pitch, -70);
    EXPECT_THAT(find_camera_faults(alone("default"), world, tape), ::testing::IsEmpty());
    const CameraOutcomes plain = measure_camera(alone("default", {"camera.avoid.enabled=false"}), world, tape);
    ASSERT_EQ(plain.faults.size(), 1U);
    EXPECT_NEAR(plain.time_lost, 4 - plain.faults[0].start, 1e-6);
    EXPECT_GT(plain.faults[0].place.z, 4.5);
}

TEST(ClearingTheView, ItNeverBendsAHeldDirection) {
    // With no room to rise, the camera must slide along the wall.
    const std::vector solids{ground(), block({-30, 0, 2}, {30, 10, 3}), block({-30, 1.9, -30}, {30, 3, 3})};
    const std::vector<Hold> holds{{3, {.move = {0.3, -1}}}};
    const States slid = play(alone("default"), solids, holds);
    EXPECT_GT(std::abs(slid.back().camera.view.yaw), 45);
    EXPECT_EQ(slid.back().player.position,
              play(alone("default", {"camera.avoid.enabled=false"}), solids, holds).back().player.position);
}

TEST(ClearingTheView, PostsPassWithoutMovingItOnBoxesAndOnAMesh) {
    std::vector solids{ground()};
    for (int post = 0; post < 10; ++post)
        solids.push_back(block({2 + 1.3 * post, 0, 1.5}, {2.15 + 1.3 * post, 6, 1.65}));
    const TempFolder folder;
    for (const auto& level : {solids, std::vector{as_mesh(solids, folder)}}) {
        const States run = play(alone("default"), level, {{4, {.move = {1, 0}}}});
        EXPECT_LT(largest_step(run, [](const View& view) { return view.distance; }), 1e-9);
        EXPECT_TRUE(std::ranges::any_of(run, [](const State& state) { return state.camera.view.occluder >= 0; }));
    }
}

TEST(ClearingTheView, GoingDownStairsDoesNotChatter) {
    const Level level{
        .spawn = {{0, 6, 0}},
        .solids = {
            ground(),
            block({-3, 0, -1}, {3, 6, 9}),
            {.shape = Shape::stairs, .center = {0, 3, -5}, .rotation = {0, 180, 0}, .size = {6, 6, 8}, .steps = 24}}};
    const States run = play(alone("default"), level, {{4, ahead}});
    int reversals = 0;
    double last = 0;
    for (std::size_t tick = 1; tick < run.size(); ++tick) {
        const double change = run[tick].camera.view.distance - run[tick - 1].camera.view.distance;
        reversals += std::abs(change) > 0.01 && std::exchange(last, change) * change < 0 ? 1 : 0;
    }
    EXPECT_LE(reversals, 3);
}

TEST(Framing, ThePivotRestsInTheDeadZoneAndNeverLeavesTheSoftOne) {
    const Preset preset =
        alone("plain", {"camera.framing.enabled=true", "camera.framing.x=-0.2", "camera.framing.y=0.1",
                        "camera.framing.soft_width=0.3", "camera.shoulder=0.5"});
    const States run = play(preset, std::vector{ground()}, {{2, {.move = {1, 0}}}, {6, {}}});
    const auto seen = [&](double time) {
        return on_screen(at(run, time).camera.view, at(run, time).player.position + up * 1.5);
    };
    EXPECT_LT(glm::distance(seen(0), Vec2(-0.2, 0.1)), 1e-9);
    EXPECT_NEAR(seen(2).x, -0.2 + 0.3 / 2, 1e-9);
    EXPECT_NEAR(seen(8).x, -0.2 + preset.camera.framing.dead_zone.x / 2, 1e-6);
}

TEST(Framing, DistanceAndFieldOfViewFollowTheirCurvesOfPitch) {
    const Preset preset = alone("plain", {"camera.distance_curve.at_0=2", "camera.fov_curve.at_0=0.5"});
    const View view = play(preset, std::vector{ground()}, {{1, {.look = {0, 200}}}}).back().camera.view;
    ASSERT_NEAR(view.pitch, -60, 1e-9); // half way from the curve's first point to its second
    EXPECT_NEAR(view.distance, 4 * 1.5, 1e-9);
    EXPECT_NEAR(view.fov, 60 * 0.75, 1e-9);
}

TEST(Framing, ASwapGoesToTheOtherShoulderAndAnotherComesBack) {
    const Input swap{.action_2 = true};
    const States run = play(alone("plain", {"camera.shoulder=0.6", "camera.swap_button=action_2"}),
                            std::vector{ground()}, {{2, swap}, {0.1, {}}, {2, swap}});
    EXPECT_NEAR(at(run, 2).camera.view.eye.x, -0.6, 1e-6);
    EXPECT_NEAR(run.back().camera.view.eye.x, 0.6, 1e-6);
}

TEST(LockOn, PicksTheMiddleSwitchesByAFlickAndIsLostWithDistance) {
    Preset preset = preset_with("default", {"lock_on.enabled=true"});
    preset.agents = {{.count = 3, .max_speed = 0, .behaviours = {}}};
    const Level level{.agent_spawns = {{-4, 0, -8}, {0.5, 0, -9}, {5, 0, -8}}, .solids = {ground()}};
    const States run =
        play(preset, level, {{0.1, {.lock = true}}, {1, {}}, {0.2, {.look = {900, 0}}}, {1, {}}, {6, astern}});
    const auto target_at = [&](double time) {
        return at(run, time).crowd.number_of(at(run, time).camera.lock_on.target);
    };
    EXPECT_EQ(target_at(1), 1);
    EXPECT_EQ(target_at(2.3), 2);
    EXPECT_NEAR(at(run, 3).player.yaw(), yaw_of({5, -8}), 0.1);
    EXPECT_EQ(at(run, 3).player.mode, Mode::back);
    EXPECT_LT(std::abs(on_screen(at(run, 3).camera.view, {5, 1, -8}).x), 0.5);
    const auto lost =
        std::ranges::find_if(run.begin() + 9, run.end(), [](const State& s) { return s.camera.lock_on.target == 0; });
    ASSERT_NE(lost, run.end());
    EXPECT_NEAR(glm::distance(lost->player.position, Vec3(5, 0, -8)), preset.camera.lock_on.lose_range, 0.2);
}

TEST(LockOn, DodgingPastTheTargetDoesNotWhipTheView) {
    Preset preset = preset_with("action-hero");
    preset.agents[0].count = 1;
    const World world({.agent_spawns = {{0.2, 0, -6}}, .solids = {ground()}});
    const Tape tape =
        tape_of({{0.1, {.lock = true}}, {1.2, ahead}, {0.1, {.move = {0, 1}, .dash = true}}, {0.4, ahead}, {2, {}}});
    const double fastest = measure_camera(preset, world, tape).fastest_turn;
    EXPECT_GT(fastest, 0.9 * preset.camera.lock_on.turn_speed);
    EXPECT_LT(fastest, 1.5 * preset.camera.lock_on.turn_speed);
}

TEST(Shots, AFixedShotBlendsInAndAHeldStickKeepsItsDirection) {
    Preset preset = alone("default", {"camera.fov_gain=0"});
    preset.modifiers = {{.when = "volume:zone"}};
    for (const char* setting : {"camera.rig=shot", "camera.shot.x=12", "camera.shot.z=-10", "camera.fov=30"})
        apply_setting(preset, message("modifiers.0.set.", setting));
    const Level level{.solids = {ground()}, .volumes = {volume(VolumeKind::zone, {-30, 0, -30}, {30, 5, -4})}};
    const States run = play(preset, level, {{3, ahead}, {0.1, {}}, {1, ahead}});
    EXPECT_EQ(at(run, 3).camera.view.eye, Vec3(12, preset.camera.rigs.shot.eye.y, -10));
    EXPECT_NEAR(at(run, 3).player.position.x, 0, 1e-9);
    EXPECT_LT(run.back().player.position.x, -3);
    // A smooth step's steepest slope is 1.5.
    EXPECT_LT(largest_step(run, [](const View& view) { return view.fov; }),
              1.51 * (55 - 30) / 60 / preset.camera.blend_time);
}

TEST(Shots, ARailKeepsAbreastUntilItsEnd) {
    const Preset preset = alone("default", {"camera.rig=rail", "camera.rail.lead=2"});
    const States run =
        play(preset, Level{.spawn = {{0, 0, -10}}, .solids = {ground()}}, {{1, {}}, {9, {.move = {1, 0}}}});
    EXPECT_NEAR(at(run, 1).camera.view.eye.z, -12, 1e-9);
    EXPECT_LT(glm::distance(run.back().camera.view.eye, preset.camera.rigs.rail.end), 1e-6);
}

TEST(Shots, AnotherSettingOfOneRigIsBlendedTo) {
    Preset preset = alone("default");
    const World world({.solids = {ground()}});
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    preset.camera.fov += 20;
    for (int tick = 0; tick < 15; ++tick)
        step(preset, world, {}, state, scratch);
    EXPECT_NEAR(state.camera.view.fov, preset.camera.fov - 10, 1e-6);
}

TEST(Shake, ScalesWithComfortDiesAwayAndSteersNothing) {
    const auto run_with = [](double comfort) {
        return play(alone("tutorial-orbit",
                          {"dash.mode=burst", "camera.shake.dash=3", message("camera.shake.comfort=", comfort)}),
                    std::vector{ground()}, {{1, {.move = {0, 1}, .dash = true}}});
    };
    const States full = run_with(1);
    const States half = run_with(0.5);
    const States none = run_with(0);
    const auto shaken = [&](const States& run, double time) {
        return at(run, time).camera.view.yaw - at(none, time).camera.view.yaw;
    };
    EXPECT_GT(std::abs(shaken(full, 0.1)), 0.05);
    EXPECT_NEAR(shaken(half, 0.1), shaken(full, 0.1) / 2, 1e-9);
    EXPECT_NEAR(shaken(full, 0.5), 0, 1e-9);
    EXPECT_LT(glm::distance(full.back().player.position, none.back().player.position), 1e-9);
}

} // namespace
} // namespace feelbench::testing
