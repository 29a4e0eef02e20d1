#include "tests/app/window/the_view.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

TEST_F(TheView, AClickCapturesTheMouseAndEscapeOrLosingFocusLetsGoOfEverything) {
    const std::vector<std::function<void()>> ways_out{[] { press("Escape"); },
                                                      [this] { slider("jump.speed").setFocus(); }};
    for (const auto& leave : ways_out) {
        click(view());
        ASSERT_TRUE(wait_until([&] { return view().captured() && playback().recording(); }));
        xdotool({"keydown", "Up"});
        EXPECT_TRUE(wait_until([&] { return playback().state().player.speed() > 0; }));
        leave();
        EXPECT_FALSE(view().captured());
        playback().record();
        EXPECT_TRUE(wait_until([&] { return playback().state().player.speed() == 0; }));
        xdotool({"keyup", "Up"});
    }
}

TEST_F(TheView, InPlayABoundKeyIsNotAShortcut) {
    int shortcuts = 0;
    window().addAction("", QKeySequence("Ctrl+Up"), &window(), [&] { ++shortcuts; });
    click(view());
    ASSERT_TRUE(wait_until([&] { return view().captured(); }));
    press("ctrl+Up");
    EXPECT_EQ(shortcuts, 0);
    press("Escape");
    press("ctrl+Up");
    EXPECT_EQ(shortcuts, 1);
}

TEST_F(TheView, EveryCountOfTheMouseTurnsTheCameraThoughThePointerIsRecentred) {
    constexpr int moves = 6;
    constexpr int counts = 70;
    click(view());
    ASSERT_TRUE(wait_until([&] { return view().captured(); }));
    for (int move = 0; move < moves; ++move)
        xdotool({"mousemove_relative", QString::number(counts), "0"});
    const double expected = -moves * counts * document().preset().camera.sensitivity;
    EXPECT_TRUE(wait_until([&] { return std::abs(playback().state().camera.view.yaw - expected) < 1e-6; }))
        << playback().state().camera.view.yaw;
}

TEST_F(TheView, AClickSelectsAnAgentOrSendsItWithoutCapturing) {
    open_from_above("plain-arrive");
    click(view(), seen(playback().state().crowd.agents.at(0).position));
    EXPECT_EQ(document().selected_agent(), 0);
    EXPECT_TRUE(playback().paused());

    const Vec2 target{8, -6};
    click(view(), seen(to_3d(target)));
    EXPECT_TRUE(wait_until([&] { return glm::distance(playback().state().input.target, target) < 0.3; }));
    EXPECT_FALSE(view().captured());
}

TEST_F(TheView, AgentsFollowTheCursorOfAFixedCamera) {
    document().open_preset("tutorial-follow", "flat");
    click(view(), seen({-3, 0, -2}));
    point_at(view(), seen({3, 0, 1}));
    EXPECT_TRUE(wait_until([&] { return glm::distance(playback().state().input.cursor, Vec2(3, 1)) < 0.3; }));
    EXPECT_FALSE(view().captured());
}

TEST_F(TheView, APathsCornersAreDraggedAddedAndRemovedAnUndoStepEach) {
    open_from_above("patrol");
    const auto path = [&] { return document().preset().agents.at(0).path; };
    const std::vector<Vec2> before = path();

    drag(view(), seen(to_3d(before.at(0))), seen({2, 0, 3}));
    EXPECT_LT(glm::distance(path()[0], Vec2(2, 3)), 0.3);
    drag(view(), seen(to_3d((before.at(1) + before.at(2)) / 2.0)), seen({-5, 0, 0}));
    ASSERT_EQ(path().size(), before.size() + 1);
    EXPECT_LT(glm::distance(path()[2], Vec2(-5, 0)), 0.3);
    point_at(view(), seen(to_3d(before[1])));
    xdotool({"click", "3"});
    EXPECT_THAT(path(), ::testing::Not(::testing::Contains(before[1])));

    for (int step = 0; step < 3; ++step)
        press("ctrl+z");
    EXPECT_EQ(path(), before);
}

} // namespace
} // namespace feelbench::testing
