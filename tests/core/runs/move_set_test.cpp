#include "tests/stage/stage.h"

#include "core/io/built_ins.h"
#include "core/levels/level_file.h"

#include <gmock/gmock.h>

#include <set>

// Each optional move against its geometry: on boxes, on a mesh and on a moving solid, at three tick rates.
namespace feelbench::testing {
namespace {

enum class Build { boxes, mesh, moving };

const Input sprint{.move = {0, 1}, .run = true};
const Input leap_ahead{.move = {0, 1}, .jump = true};

double seconds_in(const States& run, Mode mode) {
    return static_cast<double>(std::ranges::count_if(run, [&](const State& s) { return s.player.mode == mode; })) *
           run[1].time;
}

class MoveSet : public ::testing::TestWithParam<std::tuple<const char*, int, Build>> {
protected:
    Preset preset(std::vector<std::string> settings) {
        settings.push_back(message("tick_rate=", std::get<1>(GetParam())));
        Preset made = preset_with(std::get<0>(GetParam()), settings);
        made.agents.clear();
        params = made.character;
        dt = made.dt();
        return made;
    }
    /// A moving level drifts sideways as a whole, which no measurement here looks at.
    Level level(std::vector<Solid> solids, const Vec3& spawn = Vec3(0)) const {
        const Build build = std::get<2>(GetParam());
        for (Solid& solid : solids)
            solid.motion.offset.x = build == Build::moving ? 0.4 : 0;
        return {.spawn = {spawn}, .solids = build == Build::mesh ? std::vector{as_mesh(solids, folder)} : solids};
    }

    TempFolder folder;
    CharacterParams params;
    double dt = 0;
};

INSTANTIATE_TEST_SUITE_P(Everywhere, MoveSet,
                         ::testing::Combine(::testing::Values("plain", "default"), ::testing::Values(30, 60, 240),
                                            ::testing::Values(Build::boxes, Build::mesh, Build::moving)));

TEST_P(MoveSet, ALedgeInReachIsCaughtAndClimbedButNotOneWithNoRoom) {
    const Preset hero = preset({"mantle.enabled=true"});
    const std::vector<Hold> holds{{0.5, ahead}, {0.5, leap_ahead}, {1.5, ahead}};
    std::vector solids{ground(), block({-9, 0, -30}, {9, 2.8, -2})};
    const States run = play(hero, level(solids), holds);
    EXPECT_NEAR(run.back().player.position.y, 2.8, 1e-3);
    EXPECT_NEAR(seconds_in(run, Mode::hang), params.mantle.hang_time, 2.5 * dt);
    solids.push_back(block({-9, 3.8, -30}, {9, 5, -2}));
    EXPECT_EQ(seconds_in(play(hero, level(solids), holds), Mode::mantle), 0);
}

TEST_P(MoveSet, AHangShimmiesAndDrops) {
    const Preset hero = preset({"mantle.enabled=true", "mantle.hang_time=0.6"});
    const States run =
        play(hero, level({ground(), block({-9, 0, -30}, {9, 2.8, -2})}),
             {{0.6, ahead}, {0.5, leap_ahead}, {0.9, {}}, {2, {.move = {1, 0}}}, {0.1, {.crouch = true}}, {1, {}}});
    const double drift = std::get<2>(GetParam()) == Build::moving ? -0.4 : 0;
    EXPECT_EQ(at(run, 3.9).player.mode, Mode::hang);
    EXPECT_NEAR(at(run, 4).player.position.x - at(run, 2).player.position.x, 2 * params.mantle.shimmy_speed + drift,
                0.1);
    EXPECT_TRUE(run.back().player.ground.grounded);
}

TEST_P(MoveSet, AWallSlideSinksAtItsSpeed) {
    const States run = play(preset({"wall_slide.enabled=true"}),
                            level({ground(), block({-9, 0, -3}, {9, 40, -1})}, {0, 30, 0}), {{3, ahead}});
    EXPECT_NEAR(at(run, 2).player.position.y - at(run, 3).player.position.y, params.wall_slide.speed, 1e-6);
}

TEST_P(MoveSet, TwoWallsCanBeClimbedAndOneCannot) {
    const Preset hero = preset({"wall_jump.enabled=true", "jump.buffer_time=0.2"});
    const auto height_with = [&](const std::vector<Solid>& solids, bool alternates) {
        const World world(level(solids));
        Scratch scratch;
        State state = start_state(hero, world, scratch);
        double top = 0;
        while (state.time < 6) {
            const Character& body = state.player;
            const double way = alternates && body.motion.jump.last_wall.y > 0 ? -1 : 1;
            const bool wants = body.ground.grounded || (body.motion.wall != Vec2(0) && body.velocity.y < 3);
            step(hero, world, {.move = {0, way}, .jump = !(wants && body.input.jump)}, state, scratch);
            top = std::max(top, body.position.y);
        }
        return top;
    };
    const Solid front = block({-9, 0, -2}, {9, 60, -1});
    EXPECT_GT(height_with({ground(), front, block({-9, 0, 1}, {9, 60, 2})}, true), 8);
    EXPECT_LT(height_with({ground(), front}, false), 4.5);
}

TEST_P(MoveSet, AWallRunLastsItsDuration) {
    const Preset hero = preset({"wall_run.enabled=true", "wall_run.duration=0.8"});
    Level course = level({ground(), block({0.5, 0, -60}, {2, 9, 9})});
    const States run = play(hero, course, {{1, sprint}, {2.5, {.move = {0, 1}, .jump = true, .run = true}}});
    EXPECT_NEAR(seconds_in(run, Mode::wall_run), 0.8, 1.5 * dt);
    EXPECT_TRUE(run.back().player.ground.grounded);
}

TEST_P(MoveSet, AGlideSinksAtItsSpeedWhileHeld) {
    const States run =
        play(preset({"glide.enabled=true"}), level({ground()}, {0, 40, 0}), {{0.5, {}}, {3, leap_ahead}, {0.2, {}}});
    const Vec3 second = at(run, 3.5).player.position - at(run, 2.5).player.position;
    EXPECT_NEAR(second.y, -params.glide.fall_speed, 1e-6);
    EXPECT_NEAR(second.z, -params.glide.speed, 1e-6);
    EXPECT_EQ(run.back().player.mode, Mode::fall);
}

TEST_P(MoveSet, ASkidCoversItsBrakingDistance) {
    const States run = play(preset({"skid.enabled=true"}), level({ground()}), {{1, sprint}, {1, astern}});
    const double speed = -at(run, 1).player.velocity.z;
    const auto furthest = std::ranges::min(run, {}, [](const State& s) { return s.player.position.z; });
    EXPECT_NEAR(at(run, 1).player.position.z - furthest.player.position.z, square(speed) / (2 * params.skid.braking),
                0.03);
}

TEST_P(MoveSet, ASlideSlowsByItsFrictionAndGoesFurtherDownhill) {
    const Preset hero = preset({"ground_slide.enabled=true"});
    const std::vector<Hold> holds{{1, sprint}, {3, {.move = {0, 1}, .run = true, .crouch = true}}};
    const States run = play(hero, level({ground()}), holds);
    const GroundSlideParams& p = params.ground_slide;
    const double seconds = (-at(run, 1).player.velocity.z + p.boost - p.end_speed) / p.friction;
    EXPECT_NEAR(seconds_in(run, Mode::ground_slide), seconds, 2 * dt);
    const Solid hill{.center = {0, -0.51, 0}, .rotation = {-8, 0, 0}, .size = {20, 1, 200}};
    EXPECT_GT(seconds_in(play(hero, std::vector{hill}, holds), Mode::ground_slide), 1.5 * seconds);
}

TEST_P(MoveSet, ASwimmerFloatsAtItsDepthAndDives) {
    Level pool = level({ground()}, {0, 12, 0});
    pool.volumes = {volume(VolumeKind::water, {-50, 0, -50}, {50, 8, 50})};
    const States run = play(preset({"swim.enabled=true"}), pool,
                            {{8, ahead}, {1, {.crouch = true}}, {0.1, {.jump = true, .crouch = true}}});
    EXPECT_NEAR(at(run, 8).player.position.y, 8 - params.swim.float_depth * params.body.height, 0.01);
    EXPECT_NEAR(at(run, 8).player.speed(), params.swim.speed, 1e-6);
    EXPECT_EQ(at(run, 9 + dt).player.press_notes[0].verdict, Verdict::under_water);
}

TEST_P(MoveSet, ALadderIsClimbedAtItsSpeedAndLeftAtTheTop) {
    Level tower = level({ground(), block({-9, 0, -30}, {9, 6, -1})});
    tower.volumes = {volume(VolumeKind::ladder, {0.1, 0, -1}, {2, 6, -0.7})};
    const States run = play(preset({"climb.enabled=true"}), tower, {{4, ahead}});
    EXPECT_NEAR(at(run, 2).player.position.y - at(run, 1).player.position.y, params.climb.speed, 1e-6);
    EXPECT_NEAR(run.back().player.position.y, 6, 1e-3);
    EXPECT_GT(at(run, 2).player.position.x, 0.1 + params.body.radius - 1e-3);
    EXPECT_LT(run.back().player.position.z, -2);
}

TEST_P(MoveSet, ADodgeCoversTheAreaUnderItsCurveAndIsInvulnerableForItsWindow) {
    const Preset hero =
        preset({"dash.mode=burst", "dash.speed=10", "dash.duration=0.4", "dash.startup=0.1", "dash.recovery=0.2",
                "dash.speed_curve.at_100=0", "dash.invulnerable_after=0.1", "dash.invulnerable_for=0.3"});
    const States run = play(hero, level({ground()}), {{0.1, {.dash = true}}, {1, {}}});
    EXPECT_EQ(at(run, 0.1).player.position.z, 0);
    EXPECT_NEAR(run.back().player.position.z, -10 * 0.4 * (1 - 0.25 / 2), 1e-6);
    EXPECT_NEAR(std::ranges::count_if(run, [](const State& s) { return s.player.invulnerable; }) * dt, 0.3, 1e-9);
}

TEST_P(MoveSet, TheJumpButtonNeverCutsALaunchShort) {
    Level field = level({ground()});
    field.volumes = {volume(VolumeKind::pad, {-2, 0, -3}, {2, 0.2, -1})};
    field.volumes[0].launch = {0, 12, 0};
    std::vector<Hold> holds(16, {0.07, ahead});
    for (std::size_t index = 6; index < holds.size(); index += 2)
        holds[index].input.jump = true;
    const States run = play(preset({"jump.release_scale=0.3", "jump.air_jumps=0"}), field, holds);
    EXPECT_NEAR(highest(run), square(12) / (2 * params.jump.gravity), 0.01);
}

TEST(Course, ItsTakeReachesTheGoalByWayOfTheMoves) {
    Warnings warnings;
    const Preset preset = preset_with("full-platformer");
    std::set<Mode> seen;
    const State end = run_tape(preset, World(read_level(level_file_of(preset), warnings)),
                               read_tape(built_in_tapes.find("course-run"), warnings),
                               [&](const State& state) { seen.insert(state.player.mode); });
    using enum Mode;
    EXPECT_THAT(seen,
                ::testing::IsSupersetOf({skid, hang, mantle, ground_slide, dash, wall_slide, glide, swim, climb}));
    EXPECT_TRUE(end.player.in_goal);
}

/// The last thing said of a button's presses.
PressNote last_note(const States& run, bool Input::*button) {
    PressNote last;
    for (const State& state : run)
        if (const PressNote& note = state.player.press_notes[button_number(button)]; note.verdict != Verdict::none)
            last = note;
    return last;
}

TEST(Presses, ALateJumpSaysHowLateAndThatMuchMoreCoyoteTimeSavesIt) {
    const std::vector ledge{block({-9, -1, -1}, {9, 0, 9}), block({-99, -30, -99}, {99, -29, 99})};
    const std::vector<Hold> holds{{0.45, ahead}, {0.1, leap_ahead}};
    const PressNote note = last_note(play(preset_with("plain", {"jump.coyote_time=0.1"}), ledge, holds), &Input::jump);
    ASSERT_EQ(note.verdict, Verdict::too_late);
    const auto jumps_with = [&](double more) {
        return play(preset_with("plain", {message("jump.coyote_time=", 0.1 + more)}), ledge, holds)
                   .back()
                   .player.velocity.y > 0;
    };
    EXPECT_TRUE(jumps_with(note.seconds + 0.002));
    EXPECT_FALSE(jumps_with(note.seconds - 0.002));
}

TEST(Presses, AnEarlyJumpSaysHowEarlyOrThatTheBufferKeptIt) {
    const auto note_with = [](double buffer) {
        return last_note(play(preset_with("plain", {message("jump.buffer_time=", buffer)}), std::vector{ground()},
                              {{0.1, leap}, {0.4, {}}, {0.5, leap}}),
                         &Input::jump);
    };
    const PressNote early = note_with(0.1);
    ASSERT_EQ(early.verdict, Verdict::too_early);
    EXPECT_EQ(note_with(0.1 + early.seconds - 0.002).verdict, Verdict::too_early);
    EXPECT_EQ(note_with(0.1 + early.seconds + 0.002).verdict, Verdict::buffered);
}

TEST(Presses, ADashOnCooldownSaysForHowLong) {
    const Input dash{.dash = true};
    const PressNote note =
        last_note(play(preset_with("plain", {"dash.mode=burst", "dash.duration=0.2", "dash.cooldown=0.5"}),
                       std::vector{ground()}, {{0.1, dash}, {0.3, {}}, {0.1, dash}}),
                  &Input::dash);
    EXPECT_EQ(note.verdict, Verdict::cooling_down);
    EXPECT_NEAR(note.seconds, 0.2 + 0.5 - 0.4, 1e-6);
}

} // namespace
} // namespace feelbench::testing
