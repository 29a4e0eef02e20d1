#include "tests/core/kernel/c_game.h"

// What a game does to colliders, cameras and modifiers between steps.
namespace feelbench::testing {
namespace {

TEST_F(CGame, AFloorThatTipsOverDropsItsRiderWithNoNan) {
    const fb_id plank = add_box({8, 1, 8}, {.pose = {{0, -0.5, 0}}, .flags = FB_COLLIDER_MOVABLE});
    for (const double degrees : {1.0, 10.0, 90.0}) {
        ok(fb_collider_teleport(world, plank, {{0, -0.5, 0}}));
        const fb_id hero = add_character(load("default"));
        for (int tick = 1; tick <= 180; ++tick) {
            const double half = radians(std::min(tick * degrees, 90.0)) / 2;
            ok(fb_collider_move(world, plank, {{0, -0.5, 0}, {0, 0, std::sin(half), std::cos(half)}}));
            const fb_character_state state = play(hero, 1, {.move_x = 0.3});
            ASSERT_TRUE(std::isfinite(glm::length(vector_of(state.position) + vector_of(state.velocity)))) << degrees;
        }
    }
}

TEST_F(CGame, AColliderThatJumpsLeavesItsRiderBehind) {
    const fb_id lift = add_box({8, 1, 8}, {.pose = {{0, -0.5, 0}}, .flags = FB_COLLIDER_MOVABLE});
    for (const auto& [send, x] : {std::pair(&fb_collider_teleport, 10.0), std::pair(&fb_collider_move, 100.0)}) {
        ok(fb_collider_teleport(world, lift, {{0, -0.5, 0}}));
        const fb_id hero = add_character(load("plain"));
        ok(send(world, lift, {{x, -0.5, 0}}));
        const fb_character_state state = play(hero, 5);
        EXPECT_EQ(state.position.x, 0);
        EXPECT_FALSE(state.grounded);
        fb_pose pose{};
        ok(fb_collider_read(world, lift, &pose));
        EXPECT_EQ(pose.position.x, x);
    }
}

TEST_F(CGame, AnImpulseAddsToTheRiseOfALift) {
    add_box({8, 1, 8}, {.pose = {{0, -0.5, 0}}, .travel = {0, 10, 0}, .period = 4});
    const fb_id hero = add_character(load("plain"));
    const double rising = play(hero, 60).velocity.y;
    ok(fb_character_impulse(world, hero, {0, 3, 0}));
    EXPECT_NEAR(play(hero, 1).velocity.y, rising + 3 - 20.0 / 60, 1e-9);
}

TEST_F(CGame, AHeldModifierOutlastsATeleportAndReachesTheCamera) {
    add_floor();
    const fb_id preset = load("action-hero");
    const fb_id hero = add_character(preset);
    const fb_id camera = add_camera(preset, hero);
    double walk = 0;
    double aimed = 0;
    double distance = 0;
    ok(fb_preset_get_number(world, preset, "move.walk_speed", &walk));
    ok(fb_preset_get_number(world, preset, "modifiers.3.set.move.walk_speed", &aimed));
    ok(fb_preset_get_number(world, preset, "modifiers.3.set.camera.distance", &distance));
    ok(fb_character_hold_modifier(world, hero, "Aim", 1));
    ok(fb_character_teleport(world, hero, {5, 0, 5}, 0));
    EXPECT_NEAR(view_of(camera).distance, distance, 1e-9);
    EXPECT_NEAR(-play(hero, 60, {.move_y = 1}).velocity.z, aimed, 1e-9);
    ok(fb_character_hold_modifier(world, hero, "Aim", 0));
    EXPECT_NEAR(-play(hero, 60, {.move_y = 1}).velocity.z, walk, 1e-9);
}

TEST_F(CGame, APadActsUntilItIsRemoved) {
    add_floor();
    const fb_volume_def def{.size = sizeof def, .kind = FB_VOLUME_PAD, .box_size = {2, 1, 2}, .launch = {0, 9, 0}};
    fb_id pad = 0;
    ok(fb_volume_create(world, &def, &pad));
    const fb_id hero = add_character(load("plain"));
    const fb_character_state launched = play(hero, 1);
    EXPECT_EQ(launched.events, FB_EVENT_LAUNCHED);
    EXPECT_EQ(launched.velocity.y, 9);
    ok(fb_remove(world, pad));
    EXPECT_TRUE(play(hero, 90).grounded);
}

TEST_F(CGame, PointsACameraAndHandsItToAnotherCharacter) {
    add_floor();
    const fb_id preset = load("plain");
    const fb_id camera = add_camera(preset, add_character(preset));
    ok(fb_camera_follow(world, camera, add_character(preset, {30, 0, 0})));
    ok(fb_camera_point(world, camera, 90, -20));
    ok(fb_world_step(world, 0.02));
    ok(fb_camera_step(world, camera));
    const fb_view view = view_of(camera);
    EXPECT_NEAR(view.yaw, 90, 1e-9);
    EXPECT_NEAR(view.pitch, -20, 1e-9);
    EXPECT_NEAR(view.eye.x, 30 + 4 * std::cos(radians(20)), 1e-9);
    const char* rig = nullptr;
    ok(fb_preset_get_text(world, preset, "camera.rig", &rig));
    EXPECT_STREQ(rig, "spring_arm");
}

TEST_F(CGame, LocksOnATargetOfItsOwnUntilItIsNoLongerOffered) {
    add_floor();
    const fb_id preset = load("action-hero");
    const fb_id hero = add_character(preset);
    const fb_id camera = add_camera(preset, hero);
    for (int tick = 0; tick < 61; ++tick) {
        if (tick < 60)
            ok(fb_camera_offer_target(world, camera, -7, {5, 0, -5}));
        play(hero, 1, {.buttons = FB_BUTTON_LOCK, .camera = camera});
        ok(fb_camera_step(world, camera));
        EXPECT_EQ(view_of(camera).target, tick < 60 ? -7 : 0);
    }
    EXPECT_NEAR(read(hero).yaw, -45, 0.01);
}

TEST_F(CGame, ARestoreBringsBackTheTargetsThatWereOnOffer) {
    add_floor();
    const fb_id preset = load("action-hero");
    const fb_id hero = add_character(preset);
    const fb_id camera = add_camera(preset, hero);
    ok(fb_camera_offer_target(world, camera, 1, {5, 0, -5}));
    std::string saved(1 << 16, 0);
    uint32_t size = 0;
    ok(fb_save(world, 0, saved.data(), 1 << 16, &size));
    play(hero, 1);
    ok(fb_camera_step(world, camera));
    ok(fb_camera_offer_target(world, camera, 2, {0, 0, -2}));
    ok(fb_restore(world, 0, saved.data(), size));
    play(hero, 1, {.buttons = FB_BUTTON_LOCK, .camera = camera});
    ok(fb_camera_step(world, camera));
    EXPECT_EQ(view_of(camera).target, 1);
}

} // namespace
} // namespace feelbench::testing
