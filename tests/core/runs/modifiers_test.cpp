#include "tests/stage/stage.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Preset with_modifiers(const std::string& list, Warnings& warnings) {
    const std::string text = R"({"format": "feelbench-preset", "version": 1, "move": {"walk_speed": 5}, "modifiers": )";
    return parse_preset(JsonFile(text + list + "}", "hero.json"), {}, warnings);
}

Preset with_modifiers(const std::string& list) {
    Warnings warnings;
    Preset preset = with_modifiers(list, warnings);
    EXPECT_EQ(warnings, Warnings{});
    return preset;
}

const Input aiming{.move = {0, 1}, .aim = true};

TEST(Modifiers, BlendInAndOutInTheirTimesAtAnyTickRateAndAreThenExact) {
    Preset preset = with_modifiers(R"([{"when": "button:aim", "blend_in": 0.4, "blend_out": 0.2,
        "set": {"move.walk_speed": 2, "camera": {"distance": 1.5}}}])");
    for (const double rate : {30, 60, 240}) {
        preset.tick_rate = rate;
        const States run = play(preset, std::vector{ground()}, {{1, aiming}, {1, ahead}});
        EXPECT_NEAR(at(run, 0.2).player.speed(), (5 + 2) / 2.0, 1e-5);
        EXPECT_EQ(at(run, 0.4).player.speed(), 2);
        EXPECT_NEAR(at(run, 0.4).camera.view.distance, 1.5, 1e-12);
        EXPECT_NEAR(at(run, 1.1).player.speed(), (5 + 2) / 2.0, 1e-5);
        EXPECT_EQ(at(run, 1.2).player.speed(), 5);
    }
}

TEST(Modifiers, FollowStatesAndVolumesAndTheLaterWins) {
    const Preset preset = with_modifiers(R"([
        {"when": "volume:zone", "blend_in": 0, "blend_out": 0, "set": {"move.walk_speed": 1, "jump.air_jumps": 1}},
        {"when": "state:jump", "blend_in": 0, "blend_out": 0, "set": {"move.walk_speed": 3}}])");
    const Level level{.solids = {ground()}, .volumes = {volume(VolumeKind::zone, {-9, 0, -99}, {9, 9, -2})}};
    const Input leaping{.move = {0, 1}, .jump = true};
    const States run = play(preset, level, {{1, ahead}, {0.1, leaping}, {0.4, ahead}, {0.1, leaping}});
    EXPECT_EQ(at(run, 0.3).player.speed(), 5);
    EXPECT_EQ(at(run, 0.9).player.speed(), 1);
    EXPECT_EQ(at(run, 1.2).player.speed(), 3);
    EXPECT_EQ(run.back().player.motion.jump.air_jumps_used, 1);
}

TEST(Modifiers, SurviveASaveWithTheirDottedAndUnknownKeys) {
    Warnings warnings;
    const Preset preset = with_modifiers(R"([{"when": "button:aimm", "note": 1,
        "set": {"move.walk_sped": 1, "tick_rate": 30, "camera.rig": "orbit", "glide.enabled": true}}, {}])",
                                         warnings);
    EXPECT_THAT(warnings,
                ElementsAre(HasSubstr("modifiers.0.note"), HasSubstr("did you mean move.walk_speed?"),
                            HasSubstr("line 2: modifiers.0.set.tick_rate"), HasSubstr("did you mean button:aim?")));
    const std::string text = preset_text(preset);
    EXPECT_THAT(text, HasSubstr(R"("camera.rig": "orbit")"));
    EXPECT_THAT(text, HasSubstr(R"("move.walk_sped": 1)"));
    EXPECT_EQ(preset_text(parse_preset(JsonFile(text, "saved.json"), {}, warnings)), text);
}

TEST(Modifiers, RefuseWhatTheRowItselfWould) {
    EXPECT_THAT([] { with_modifiers(R"([{"set": {"body.radius": -1}}])"); },
                ::testing::ThrowsMessage<Error>(HasSubstr("modifiers.0.set.body.radius")));
    Preset preset = with_modifiers("[{}]");
    const Preset before = preset;
    EXPECT_THROW(apply_setting(preset, "modifiers.0.set.jump.speed=fast"), Error);
    EXPECT_THROW(apply_setting(preset, "modifiers.0.set.seed=2"), Error);
    EXPECT_EQ(preset, before);
    apply_setting(preset, "modifiers.0.set.camera.lag.law=rate");
    apply_setting(preset, "modifiers.0.set.camera.lag.amount=500");
    EXPECT_EQ(find_divergence(preset).value().key, "modifiers.0.set.camera.lag.amount");
    remove_override(preset, 0, "camera.lag.law");
    EXPECT_EQ(preset, before);
}

TEST(Modifiers, ABodyGrowsOnlyWhereThereIsRoom) {
    for (const char* growth : {R"("body.height": 3)", R"("body.radius": 0.7)"}) {
        const Preset preset =
            with_modifiers(message(R"([{"when": "button:aim", "blend_in": 0, "set": {)", growth, "}}]"));
        const std::vector tunnel{ground(), block({-9, 2, -3}, {9, 2.4, 3}), block({0.5, 0, -3}, {0.7, 2, 3}),
                                 block({-0.7, 0, -3}, {-0.5, 2, 3})};
        const States run = play(preset, tunnel, {{0.5, {.aim = true}}, {1.5, aiming}});
        EXPECT_LT(glm::length(at(run, 0.5).player.position), 1e-9) << growth;
        EXPECT_EQ(run.back().player.modifiers.weights[0], 1) << growth;
    }
}

TEST(Modifiers, AMoveThatWasSwitchedOffHasForgottenItsWall) {
    const Preset preset = with_modifiers(R"([{"when": "button:aim", "set": {"wall_jump.enabled": true}}])");
    const States run = play(preset, std::vector{ground(), block({-9, 0, -2}, {9, 9, -0.4})},
                            {{0.2, {.jump = true, .aim = true}},
                             {1.5, astern},
                             {0.2, leap},
                             {0.1, {}},
                             {0.1, {.jump = true, .aim = true}}});
    EXPECT_EQ(std::ranges::count_if(run, [](const State& state) { return state.player.events.jumped; }), 2);
}

TEST(Modifiers, APressThatNothingUsesSaysSo) {
    Preset preset = with_modifiers(R"([{"when": "button:aim"}])");
    preset.camera.lock_on.enabled = true;
    const auto notes = play(preset, std::vector{ground()}, {{0.1, {.aim = true, .lock = true, .action_2 = true}}})[1]
                           .player.press_notes;
    EXPECT_EQ(notes[button_number(&Input::aim)].verdict, Verdict::none);
    EXPECT_EQ(notes[button_number(&Input::lock)].verdict, Verdict::no_target);
    EXPECT_EQ(notes[button_number(&Input::action_2)].verdict, Verdict::unused);
}

TEST(Curves, AccelerationFollowsItsCurveAgainstSpeed) {
    // From 20 m/s² at rest down to 15 at a quarter of 8 m/s, so v = 8 (1 - exp(-2.5 t)) as far as that.
    const Preset preset = preset_with("plain", {"tick_rate=1000", "move.model=acceleration", "move.acceleration=20",
                                                "move.run_speed=8", "move.acceleration_curve.at_25=0.75"});
    EXPECT_NEAR(play(preset, std::vector{ground()}, {{0.1, ahead}}).back().player.speed(), 8 * (1 - std::exp(-0.25)),
                0.01);
}

TEST(StickLook, TurnsAtItsSpeedAfterItsRampAtAnyTickRate) {
    for (const char* rate : {"tick_rate=20", "tick_rate=144"}) {
        const Preset preset = preset_with("plain", {rate, "camera.stick_speed=120", "camera.stick_ramp=0.33"});
        const States run = play(preset, std::vector{ground()}, {{1, {.look_stick = {-1, 0}}}});
        EXPECT_NEAR(run.back().camera.view.yaw, 120 * (1 - 0.33 / 2), 1e-9);
    }
}

TEST(StickLook, WithNoSpeedOfItsOwnIsAMouse) {
    const auto yaw_after = [](const Input& input) {
        return play(preset_with("plain"), std::vector{ground()}, {{0.5, input}}).back().camera.view.yaw;
    };
    EXPECT_NEAR(yaw_after({.look_stick = {0.5, 0}}), yaw_after({.look = {stick_as_mouse / 2, 0}}), 1e-9);
}

} // namespace
} // namespace feelbench::testing
