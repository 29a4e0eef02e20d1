#include "core/levels/navigation_cache.h"
#include "tests/core/kernel/c_game.h"
#include "tests/stage/stage.h"

// What a game can do through the C interface.
namespace feelbench::testing {
namespace {

TEST_F(CGame, GivesTheToolsOwnTraceToTheBit) {
    const Level level{.solids = {ground(),
                                 block({-6, 0, -5}, {6, 3, -4}),
                                 block({3, 0, -4}, {6, 0.25, 4}),
                                 block({-7, 0, 2}, {-5, 2, 4}),
                                 {.center = {0, -0.1, 0}, .size = {3, 0.4, 3}, .motion = {{1.5, 1, 0}, 3, 40}}}};
    const World tool(level);
    for (const char* name : {"default", "tutorial-webgl", "like-quake", "hide-and-seek"}) {
        fb_world_destroy(std::exchange(world, fb_world_create()));
        for (const Solid& solid : level.solids) {
            const Vec3& travel = solid.motion.offset;
            add_box({solid.size.x, solid.size.y, solid.size.z},
                    {.pose = {{solid.center.x, solid.center.y, solid.center.z}},
                     .travel = {travel.x, travel.y, travel.z},
                     .period = solid.motion.period,
                     .spin = solid.motion.spin});
        }
        const Preset preset = preset_with(name);
        const fb_id loaded = load(name);
        const fb_id hero = add_character(loaded);
        const fb_id camera = add_camera(loaded, hero);
        const fb_id crowd = add_crowd(loaded);
        paths::GroupNavigation navigation;
        tool.navigation().get(preset, navigation);
        const std::string bytes = paths::write_navigation(navigation);
        ASSERT_EQ(fb_crowd_load_navigation(world, crowd, bytes.data(), bytes.size() - 1), FB_ERROR_ARGUMENT);
        ok(fb_crowd_load_navigation(world, crowd, bytes.data(), bytes.size()));
        std::mt19937 random(3);
        run_tape(preset, tool, random_tape(random, 30), [&](const State& state) {
            if (HasFailure())
                return;
            if (const Input& in = state.input; state.tick > 0) {
                const fb_targets targets{
                    sizeof targets, hero, camera, {in.target.x, 0, in.target.y}, {in.cursor.x, 0, in.cursor.y}};
                const int held = (in.jump ? FB_BUTTON_JUMP : 0) | (in.run ? FB_BUTTON_RUN : 0) |
                                 (in.dash ? FB_BUTTON_DASH : 0) | (in.crouch ? FB_BUTTON_CROUCH : 0);
                const fb_input input{sizeof input, static_cast<uint32_t>(held), in.move.x, in.move.y, camera};
                ok(fb_world_step(world, static_cast<float>(preset.dt())));
                ok(fb_crowd_step(world, crowd, &targets));
                ok(fb_camera_look(world, camera, in.look.x, in.look.y, in.zoom));
                ok(fb_character_step(world, hero, &input));
                ok(fb_camera_step(world, camera));
            }
            SCOPED_TRACE(fmt::format("{}, tick {}", name, state.tick));
            const fb_character_state body = read(hero);
            fb_clip walk{sizeof walk};
            ok(fb_character_clip(world, hero, static_cast<int>(Role::walk), &walk));
            ASSERT_EQ(vector_of(body.position), state.player.position);
            ASSERT_EQ(fb_name(FB_NAMES_STATE, body.state), name_of(state.player.mode));
            ASSERT_EQ(vector_of(view_of(camera).eye), state.camera.view.eye);
            ASSERT_EQ(walk.weight, state.animation.weights[Role::walk]);
            const std::vector<fb_agent> agents = agents_of(crowd);
            ASSERT_TRUE(std::ranges::equal(
                agents, state.crowd.agents, {}, [](const fb_agent& a) { return vector_of(a.position); },
                &Agent::position));
        });
    }
}

TEST_F(CGame, AKnockBackCoversItsBrakingDistanceAtAnyTickRateWhateverTheStickDoes) {
    add_floor();
    const fb_id preset = load("plain");
    ok(fb_preset_set_number(world, preset, "body.knockback_braking", 16));
    for (const int rate : {30, 144}) {
        const fb_id hero = add_character(preset);
        ok(fb_character_impulse(world, hero, {7, 0, 0}));
        const fb_character_state end = play(hero, rate, {.move_y = 1}, 1.0 / rate);
        EXPECT_NEAR(end.position.x, square(7) / (2 * 16), 1e-9);
        EXPECT_NEAR(end.position.z, -5, 1e-9);
    }
}

TEST_F(CGame, ALaunchEndsADashAndIsNotCutShortByTheButton) {
    add_floor();
    const fb_id preset = load("plain");
    ok(fb_preset_set_text(world, preset, "dash.mode", "burst"));
    ok(fb_preset_set_number(world, preset, "jump.release_gravity", 3));
    ok(fb_preset_set_number(world, preset, "jump.release_scale", 0.2));
    const fb_id hero = add_character(preset);
    const Vec3 start = vector_of(play(hero, 3, {.buttons = FB_BUTTON_JUMP | FB_BUTTON_DASH}).position);
    ok(fb_character_launch(world, hero, {3, 10, 0}));
    const fb_character_state top = play(hero, 30);
    EXPECT_LT(glm::distance(vector_of(top.position), start + Vec3(3 * 0.5, square(10) / (2 * 20), 0)), 1e-9);
}

TEST_F(CGame, AWallTakesAKnockBackAndIsReportedWithTheGround) {
    const fb_id floor = add_floor();
    const fb_id wall = add_box({1, 9, 9}, {.pose = {{1.5, 0, 0}}});
    const fb_id hero = add_character(load("plain"));
    ok(fb_character_impulse(world, hero, {900, 0, 0}));
    const fb_character_state stopped = play(hero, 1);
    EXPECT_NEAR(stopped.position.x, 1 - 0.36, 1e-6);
    EXPECT_NEAR(stopped.velocity.x, 0, 1e-9);
    ASSERT_EQ(stopped.contact_count, 2U);
    fb_contact contact{sizeof contact};
    ok(fb_character_contact(world, hero, 0, &contact));
    EXPECT_EQ(std::pair(contact.collider, vector_of(contact.normal)), std::pair(wall, Vec3(-1, 0, 0)));
    ok(fb_character_contact(world, hero, 1, &contact));
    EXPECT_EQ(std::pair(contact.collider, vector_of(contact.normal)), std::pair(floor, up));
}

TEST_F(CGame, ACharacterRidesWhatTheGameMovesAndFallsWhenItIsRemoved) {
    const fb_id raft = add_box({6, 1, 6}, {.pose = {{0, -0.5, 0}}, .flags = FB_COLLIDER_MOVABLE});
    const fb_id hero = add_character(load("plain"), {2, 0, 0});
    double view_turn = 0;
    for (int tick = 1; tick <= 90; ++tick) {
        const double half_turn = radians(tick) / 2;
        ok(fb_collider_move(world, raft,
                            {{0.05 * tick, 0.02 * tick - 0.5, 0}, {0, std::sin(half_turn), 0, std::cos(half_turn)}}));
        view_turn += play(hero, 1, {.look_yaw = tick * 1.0}).view_turn;
    }
    EXPECT_LT(glm::distance(vector_of(read(hero).position), Vec3(4.5, 1.8, -2)), 1e-6);
    EXPECT_NEAR(view_turn, 90, 1e-9);
    EXPECT_NEAR(read(hero).velocity.y, 0.02 * 60, 1e-9);
    EXPECT_EQ(vector_of(play(hero, 1, {.look_yaw = 90}).velocity), Vec3(0));
    ok(fb_remove(world, raft));
    EXPECT_STREQ(fb_name(FB_NAMES_STATE, play(hero, 2).state), "fall");
}

TEST_F(CGame, CharactersKeepTheirOwnPresetsAndTicks) {
    add_floor();
    const fb_id slow = load("plain");
    const fb_id fast = load("plain");
    ok(fb_preset_set_number(world, fast, "move.walk_speed", 9));
    const fb_id first = add_character(slow);
    const fb_id second = add_character(slow);
    EXPECT_NEAR(play(first, 60, {.move_y = 1}).position.z, -5, 1e-9);
    EXPECT_EQ(read(second).position.z, 0);
    ok(fb_use_preset(world, second, fast));
    ok(fb_remove(world, fast));
    EXPECT_NEAR(play(second, 60, {.move_y = 1}).position.z, -9, 1e-9);
}

TEST_F(CGame, ATeleportTakesTheCameraAlong) {
    add_floor();
    const fb_id preset = load("default");
    const fb_id hero = add_character(preset);
    const fb_id camera = add_camera(preset, hero);
    const Vec3 eye = vector_of(view_of(camera).eye);
    ok(fb_character_teleport(world, hero, {50, 0, 0}, 0));
    EXPECT_LT(glm::distance(vector_of(view_of(camera).eye), eye + Vec3(50, 0, 0)), 1e-6);
}

TEST_F(CGame, AgentsKeepTheirIdsAndOnlyTheChosenAreStepped) {
    add_floor();
    const fb_id crowd = add_crowd(load("plain-arrive"));
    std::array<int32_t, 2> added{};
    ok(fb_crowd_add(world, crowd, 0, {10, 0, 0}, 0, added.data()));
    ok(fb_crowd_add(world, crowd, 0, {20, 0, 0}, 0, &added[1]));
    ok(fb_crowd_remove(world, crowd, agents_of(crowd)[0].id));
    const fb_targets targets{.size = sizeof targets};
    ok(fb_world_step(world, 0.1));
    ok(fb_crowd_step_agents(world, crowd, &targets, &added[1], 1));
    const std::vector<fb_agent> agents = agents_of(crowd);
    ASSERT_EQ(agents.size(), 2U);
    EXPECT_EQ(std::pair(agents[0].id, agents[0].position.x), std::pair(added[0], 10.0));
    EXPECT_EQ(agents[1].id, added[1]);
    EXPECT_LT(agents[1].position.x, 20);
}

TEST_F(CGame, ARestoredWorldGoesOnExactlyAsTheSavedOneDid) {
    add_floor();
    add_box({4, 0.4, 4}, {.travel = {0, 1, -3}, .period = 2, .spin = 50});
    const fb_id pusher = add_box({1, 3, 30}, {.flags = FB_COLLIDER_MOVABLE});
    const fb_id preset = load("default");
    const fb_id hero = add_character(preset, {1, 0.3, 0});
    const fb_id camera = add_camera(preset, hero);
    const fb_id crowd = add_crowd(preset);
    const auto run = [&](int from, int to) {
        for (int tick = from; tick < to; ++tick) {
            const fb_targets targets{sizeof targets, hero, camera};
            ok(fb_collider_move(world, pusher, {{tick * 0.02, 0, 0}}));
            play(hero, 1, {.buttons = tick / 20 % 8U, .move_x = -0.5, .move_y = 0.3, .camera = camera});
            ok(fb_crowd_step(world, crowd, &targets));
            ok(fb_camera_step(world, camera));
        }
        return std::array{vector_of(read(hero).position), vector_of(view_of(camera).eye),
                          vector_of(agents_of(crowd)[0].position)};
    };
    const auto at_save = run(0, 50);
    uint32_t size = 0;
    ok(fb_save(world, 0, nullptr, 0, &size));
    std::string saved(size, 0);
    ok(fb_save(world, 0, saved.data(), size, &size));
    const auto first = run(50, 200);
    ok(fb_restore(world, 0, saved.data(), size));
    EXPECT_EQ(run(50, 50), at_save);
    EXPECT_EQ(run(50, 200), first);
    EXPECT_NE(first, at_save);
}

} // namespace
} // namespace feelbench::testing
