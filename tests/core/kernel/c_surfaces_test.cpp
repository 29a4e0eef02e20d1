#include "tests/core/kernel/c_game.h"

namespace feelbench::testing {
namespace {

TEST_F(CGame, APropStopsTheBodyAndNothingElse) {
    add_floor();
    const fb_id preset = load("plain");
    const fb_id hero = add_character(preset);
    const auto arm = [&] { return view_of(add_camera(preset, hero)).distance; };
    const double clear = arm();
    const fb_collider_def behind{.pose = {{0, 5, 2}}, .flags = FB_COLLIDER_PROP};
    add_box({10, 10, 1}, behind);
    EXPECT_EQ(arm(), clear);
    fb_contact hit{sizeof hit};
    ok(fb_cast(world, {0, 1, 0}, {0, 1, 9}, 0, &hit));
    EXPECT_EQ(hit.collider, 0);

    const fb_character_state stopped = play(hero, 90, {.move_y = -1});
    EXPECT_NEAR(stopped.position.z, 1.5 - stopped.radius, 0.03);
    add_box({10, 10, 1}, {.pose = behind.pose});
    EXPECT_LT(arm(), clear / 2);
}

TEST_F(CGame, AConveyorCarriesCharactersAndAgentsAndStaysWhereItIs) {
    const fb_id belt = add_box({200, 1, 200}, {.pose = {{0, -0.5, 0}}, .flags = FB_COLLIDER_MOVABLE});
    const fb_id hero = add_character(load("plain"));
    const fb_id crowd =
        add_crowd(load_text(R"({"format": "feelbench-preset", "agents": [{"count": 1, "behaviours": []}]})"));
    const double agent_start = agents_of(crowd)[0].position.x;
    ok(fb_collider_convey(world, belt, {2, 0, 0}));
    const fb_targets targets{sizeof targets};
    for (int tick = 0; tick < 60; ++tick) {
        play(hero, 1);
        ok(fb_crowd_step(world, crowd, &targets));
    }
    EXPECT_NEAR(read(hero).position.x, 2, 1e-9);
    EXPECT_NEAR(read(hero).velocity.x, 2, 1e-9);
    EXPECT_NEAR(agents_of(crowd)[0].position.x - agent_start, 2, 0.04);
    fb_pose pose{};
    ok(fb_collider_read(world, belt, &pose));
    EXPECT_EQ(pose.position.x, 0);

    EXPECT_EQ(fb_collider_convey(world, belt, {NAN, 0, 0}), FB_ERROR_ARGUMENT);
    EXPECT_EQ(fb_collider_convey(world, add_floor(), {1, 0, 0}), FB_ERROR_ID);
}

} // namespace
} // namespace feelbench::testing
