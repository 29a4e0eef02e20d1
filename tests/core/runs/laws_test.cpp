#include "tests/stage/stage.h"

#include <gtest/gtest.h>

// The ways to accelerate and to jump that engines' own controllers use.
namespace feelbench::testing {
namespace {

const std::vector<Solid> open_ground{ground()};
const Input rightward{.move = {1, 0}};

TEST(Laws, SmoothingOnlyTheSpeedTurnsAtOnceAndLosesNone) {
    const Preset preset =
        preset_with("plain", {"move.speed_only=true", "move.smoothing.law=half_life", "move.smoothing.amount=0.2"});
    const States run = play(preset, open_ground, {{0.2, ahead}, {0.2, rightward}, {0.2, {}}});
    EXPECT_NEAR(at(run, 0.2).player.velocity.z, -2.5, 1e-9);
    EXPECT_NEAR(at(run, 0.2 + preset.dt()).player.velocity.z, 0, 1e-9);
    EXPECT_NEAR(at(run, 0.4).player.velocity.x, 3.75, 1e-9);
    EXPECT_NEAR(at(run, 0.6).player.velocity.x, 3.75 / 2, 1e-9);
}

TEST(Laws, MoveTowardChangesVelocityInAStraightLine) {
    const Preset preset =
        preset_with("plain", {"move.model=acceleration", "move.move_toward=true", "move.acceleration=10"});
    const States run = play(preset, open_ground, {{1, ahead}, {0.3, rightward}});
    const Vec2 expected = Vec2(0, -5) + glm::normalize(Vec2(5, 5)) * (10 * 0.3);
    EXPECT_LT(glm::distance(flat(run.back().player.velocity), expected), 1e-9);
}

TEST(Laws, AJumpCutScalesTheRiseOnce) {
    for (const char* rate : {"tick_rate=30", "tick_rate=240"}) {
        const States run =
            play(preset_with("plain", {"jump.release_scale=0.5", rate}), open_ground, {{0.1, leap}, {1, {}}});
        const double speed = 7 - 20 * 0.1;
        EXPECT_NEAR(highest(run), (square(7) - square(speed) + square(speed / 2)) / (2 * 20), 3e-3);
    }
}

TEST(Laws, AnAirJumpThatAddsHeightGivesTheSameTopWheneverItIsPressed) {
    const Preset preset =
        preset_with("plain", {"jump.air_jumps=1", "jump.air_jump_scale=0.6", "jump.air_jump_adds_height=true"});
    for (const double wait : {0.05, 0.15, 0.3})
        EXPECT_NEAR(highest(play(preset, open_ground, {{1.0 / 30, leap}, {wait, {}}, {1, leap}})),
                    (square(7) + square(0.6 * 7)) / (2 * 20), 1e-3);
}

TEST(Laws, TwoQuickPressesNeverJumpLowerThanOneInAShippedPreset) {
    for (const char* name : {"floaty", "platformer"})
        for (const double gap : {0.02, 0.07, 0.12})
            EXPECT_GT(highest(play(preset_with(name), open_ground, {{0.05, leap}, {gap, {}}, {3, leap}})),
                      highest(play(preset_with(name), open_ground, {{3, leap}})));
}

TEST(Laws, AJumpWaitsOutItsCooldownAfterLanding) {
    const Preset preset = preset_with("plain", {"jump.cooldown=0.5"});
    std::vector<Hold> mashing;
    for (int press = 0; press < 60; ++press)
        mashing.insert(mashing.end(), {{preset.dt(), leap}, {preset.dt(), {}}});
    const States run = play(preset, open_ground, mashing);
    const auto landing = std::ranges::find_if(run, [](const State& s) { return s.player.events.landed; });
    const auto next = std::find_if(landing, run.end(), [](const State& s) { return s.player.events.jumped; });
    ASSERT_NE(next, run.end());
    EXPECT_NEAR(next->time - landing->time, 0.5 + 1.5 * preset.dt(), preset.dt());
}

TEST(Laws, ACrouchCanForbidJumping) {
    const Input crouched_leap{.jump = true, .crouch = true};
    EXPECT_GT(highest(play(preset_with("plain"), open_ground, {{1, crouched_leap}})), 1);
    EXPECT_NEAR(highest(play(preset_with("plain", {"jump.while_crouched=false"}), open_ground, {{1, crouched_leap}})),
                0, 1e-9);
}

TEST(Laws, TiltCanScaleAccelerationOrBeIgnored) {
    const std::vector<Hold> half_over{{0.1, {.move = {0, 0.5}}}};
    const Preset analog =
        preset_with("plain", {"move.model=unreal", "move.acceleration=20", "move.analog_acceleration=true"});
    EXPECT_NEAR(play(analog, open_ground, half_over).back().player.speed(), 0.5 * 20 * 0.1, 1e-9);
    EXPECT_NEAR(play(preset_with("plain", {"stick.digital=true"}), open_ground, half_over).back().player.speed(), 5,
                1e-9);
}

} // namespace
} // namespace feelbench::testing
