#include "tests/stage/stage.h"

#include <gtest/gtest.h>

// What walls, roofs and moving solids do to a body that is pressed against them.
namespace feelbench::testing {
namespace {

TEST(Walls, TakeOnlyThePartOfTheMotionThatPointsIntoThem) {
    const std::vector<std::vector<std::string>> variants{
        {}, {"move.move_toward=true"}, {"body.kind=rigid"}, {"move.model=smoothing", "move.speed_only=true"}};
    for (const char* name : {"default", "platformer", "ice"}) {
        for (const std::vector<std::string>& settings : variants) {
            for (const double rate : {30, 60, 240, 1000}) {
                for (const double into : {20, 45, 70}) {
                    Preset preset = preset_with(name, settings);
                    preset.tick_rate = rate;
                    preset.agents.clear();
                    const Level level{.spawn = {.yaw = -into}, .solids = {ground(), block({1, 0, -99}, {2, 9, 9})}};
                    const States run = play(preset, level, {{9, ahead}});
                    EXPECT_NEAR(at(run, 8).player.position.z - run.back().player.position.z,
                                preset.character.move.walk_speed * std::cos(radians(into)), 0.02)
                        << name << " at " << rate << " Hz and " << into << "°, " << settings.size() << " settings";
                }
            }
        }
    }
}

int crushes(const States& run) {
    return static_cast<int>(std::ranges::count_if(run, [](const State& s) { return s.player.events.crushed; }));
}

/// A block that slides from the left up to a wall at x = 2.
Solid pusher(double width) {
    return {.center = {-2, 2, 0.2}, .size = {2, 4, width}, .motion = {{3, 0, 0}, 6}};
}

TEST(Pushers, SqueezeTheBodyOutSidewaysOrCrushItButNeverForceItThroughAWall) {
    const TempFolder folder;
    const Solid wall = block({2, 0, -30}, {2.02, 4, 30});
    for (const char* name : {"plain", "default", "tutorial-fps"}) {
        for (const Solid& fixed : {wall, as_mesh({wall}, folder)}) {
            for (const double width : {1, 40}) {
                const Preset preset = preset_with(name);
                const States run = play(preset, std::vector{ground(), fixed, pusher(width)}, {{6, {}}});
                for (const State& state : run) {
                    ASSERT_LE(state.player.position.x, 2 - preset.character.body.radius + 1e-3) << name;
                    ASSERT_GE(state.player.position.y, -1e-3) << name;
                    for (const Agent& agent : state.crowd.agents)
                        ASSERT_LT(agent.position.x, 2) << name;
                }
                EXPECT_EQ(crushes(run) > 0, width == 40) << name;
            }
        }
    }
}

TEST(Pushers, ALiftNeverForcesABodyOrAnAgentThroughAThinRoof) {
    const TempFolder folder;
    const Solid roof = block({-30, 3, -30}, {30, 3.02, 30});
    const Solid lift{.center = {0, -0.1, 0}, .size = {20, 0.2, 20}, .motion = {{0, 2.95, 0}, 6}};
    for (const Solid& fixed : {roof, as_mesh({roof}, folder)}) {
        const Preset preset = preset_with("plain-arrive");
        const States run = play(preset, std::vector{block({-30, -3, -30}, {30, -2, 30}), fixed, lift}, {{6, {}}});
        EXPECT_LE(highest(run), 3 - preset.character.body.height + 0.02);
        EXPECT_GT(crushes(run), 0);
        for (const State& state : run)
            ASSERT_LT(state.crowd.agents[0].position.y + preset.agents[0].radius, 3);
    }
}

TEST(Ledges, ACrouchedBodyCanStopAtOneAndSlidesAlongIt) {
    const std::vector solids{block({-50, -1, -3}, {50, 0, 50})};
    const Input creep{.move = {0.6, 0.8}, .crouch = true};
    EXPECT_GT(airborne_ticks(play(preset_with("plain"), solids, {{3, creep}})), 0);
    const Preset preset = preset_with("plain", {"move.crouch_stops_at_ledges=true"});
    const States run = play(preset, solids, {{3, creep}});
    EXPECT_EQ(airborne_ticks(run), 0);
    EXPECT_NEAR(run.back().player.position.x, 3 * 0.6 * preset.character.move.walk_speed, 0.2);
}

} // namespace
} // namespace feelbench::testing
