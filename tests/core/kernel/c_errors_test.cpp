#include "tests/core/kernel/c_game.h"

#include <gmock/gmock.h>

// What the C interface does with a game's mistakes, and with games built against another version of its header.
namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

class CMistakes : public CGame {
protected:
    void refused(fb_result result, fb_result wanted, const std::string& words) const {
        EXPECT_EQ(result, wanted) << words;
        EXPECT_THAT(fb_message(world), HasSubstr(words));
    }

    fb_id floor = add_floor();
    fb_id preset = load("default");
    fb_id hero = add_character(preset);
    fb_id made = 0;
};

TEST_F(CMistakes, BadPresetsAreNamedByLineAndKey) {
    const auto load = [&](std::string_view text) {
        return fb_preset_load(world, text.data(), static_cast<uint32_t>(text.size()), &made);
    };
    refused(load("{\"format\": \"feelbench-preset\",\n\"body\": {\"radius\": -1}}"), FB_ERROR_PRESET,
            "line 2: body.radius");
    refused(load("{\"name\": \"\xE9\"}"), FB_ERROR_PRESET, "not valid JSON");
    refused(load(std::string(100, '[')), FB_ERROR_PRESET, "limit");
    EXPECT_EQ(made, 0);
    refused(load("\xEF\xBB\xBF{\"format\": \"feelbench-preset\", // mine\r\n\"jump\": {\"sped\": 1},\r\n}"), FB_OK,
            "did you mean jump.speed?");
}

TEST_F(CMistakes, ARefusedParameterChangesNothing) {
    double before = 0;
    double after = 1;
    ok(fb_preset_get_number(world, preset, "body.radius", &before));
    refused(fb_preset_set_number(world, preset, "body.radius", -1), FB_ERROR_PRESET, "below the lower limit");
    refused(fb_preset_set_number(world, preset, "body.radios", 1), FB_ERROR_PRESET, "did you mean body.radius?");
    refused(fb_preset_set_text(world, preset, "camera.rig", "crane"), FB_ERROR_PRESET, "spring_arm, follower");
    ok(fb_preset_set_text(world, preset, "camera.lag.law", "fraction"));
    refused(fb_preset_set_number(world, preset, "camera.lag.amount", 3), FB_ERROR_PRESET, "diverges");
    ok(fb_preset_get_number(world, preset, "body.radius", &after));
    EXPECT_EQ(after, before);
}

TEST_F(CMistakes, AMessageIsUtf8WhateverItQuotes) {
    refused(fb_preset_set_number(world, preset, "h\xE9ros", 1), FB_ERROR_PRESET, "h?ros");
    refused(fb_character_hold_modifier(world, hero, "\xE9t\xE9", 1), FB_ERROR_PRESET, "\"?t?\"");
    refused(fb_preset_set_text(world, preset, "camera.rig", "héros"), FB_ERROR_PRESET, "héros");
}

TEST_F(CMistakes, ARefusedCallLeavesACrowdAsItWas) {
    const fb_id chaser = load("chaser");
    const fb_id crowd = add_crowd(chaser);
    ok(fb_preset_set_number(world, chaser, "agents.0.count", 0));
    ok(fb_world_step(world, 0.1));
    const fb_targets targets{sizeof targets};
    const int32_t stranger = 99;
    refused(fb_crowd_step_agents(world, crowd, &targets, &stranger, 1), FB_ERROR_ID, "not in the crowd");
    refused(fb_crowd_count(world, crowd, nullptr), FB_ERROR_ARGUMENT, "count is null");
    fb_agent agent{sizeof agent};
    ok(fb_crowd_read(world, crowd, 0, &agent));
}

TEST_F(CMistakes, WrongArgumentsAreErrorsAndNeverReachTheCharacter) {
    const double nan = std::nan("");
    fb_input input{sizeof input};
    refused(fb_character_step(world, hero, &input), FB_ERROR_STATE, "fb_world_step");
    refused(fb_world_step(world, 16), FB_ERROR_ARGUMENT, "seconds is 16");
    refused(fb_world_step(world, nan), FB_ERROR_ARGUMENT, "seconds is nan");
    ok(fb_world_step(world, 0.001F));
    refused(fb_character_step(world, floor, &input), FB_ERROR_ID, "no character");
    refused(fb_character_step(world, hero, nullptr), FB_ERROR_ARGUMENT, "input is null");
    input.move_x = nan;
    refused(fb_character_step(world, hero, &input), FB_ERROR_ARGUMENT, "move_x");
    input = {};
    refused(fb_character_step(world, hero, &input), FB_ERROR_ARGUMENT, "size");
    refused(fb_character_impulse(world, hero, {0, nan, 0}), FB_ERROR_ARGUMENT, "velocity");
    refused(fb_character_teleport(world, hero, {1e30, 0, 0}, 0), FB_ERROR_ARGUMENT, "limit");
    refused(fb_collider_move(world, floor, {}), FB_ERROR_ID, "FB_COLLIDER_MOVABLE");
    EXPECT_EQ(fb_character_step(nullptr, hero, &input), FB_ERROR_ARGUMENT);
    EXPECT_LT(glm::length(vector_of(play(hero, 5).position)), 1e-12);

    const fb_id camera = add_camera(preset, hero);
    ok(fb_remove(world, hero));
    refused(fb_camera_step(world, camera), FB_ERROR_ID, "no character");
    refused(fb_remove(world, hero), FB_ERROR_ID, "nothing");
}

TEST_F(CMistakes, ShapesThatAreNoneAreRefused) {
    const std::array<float, 12> square{0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1};
    const std::array<uint32_t, 3> indices{0, 1, 4};
    refused(fb_shape_hull(world, square.data(), 4, &made), FB_ERROR_ARGUMENT, "one plane");
    refused(fb_shape_hull(world, square.data(), 1000, &made), FB_ERROR_ARGUMENT, "limit");
    refused(fb_shape_mesh(world, square.data(), 4, indices.data(), 1, &made), FB_ERROR_ARGUMENT, "index is 4");
    refused(fb_shape_height_field(world, square.data(), 1, 12, 1, 1, &made), FB_ERROR_ARGUMENT, "columns");
    refused(fb_shape_box(world, {1, 0, 1}, &made), FB_ERROR_ARGUMENT, "size.y");
    EXPECT_EQ(made, 0);
}

TEST_F(CMistakes, OnlyWholeStateOfTheRightKindIsRestored) {
    play(hero, 30, {.move_y = 1});
    std::string saved(4096, 0);
    uint32_t size = 0;
    refused(fb_save(world, hero, saved.data(), 10, &size), FB_ERROR_ARGUMENT, "are needed");
    ok(fb_save(world, hero, saved.data(), size, &size));
    const fb_id ghost = add_character(preset);
    refused(fb_restore(world, ghost, saved.data(), size - 1), FB_ERROR_STATE, "cut or changed");
    refused(fb_restore(world, add_camera(preset, hero), saved.data(), size), FB_ERROR_STATE, "another kind");
    ok(fb_restore(world, ghost, saved.data(), size));
    EXPECT_EQ(vector_of(read(ghost).position), vector_of(read(hero).position));

    saved.resize(1 << 16);
    ok(fb_save(world, 0, saved.data(), 1 << 16, &size));
    const double z = read(hero).position.z;
    play(hero, 30, {.move_y = 1});
    ok(fb_remove(world, ghost));
    ok(fb_restore(world, 0, saved.data(), size));
    EXPECT_EQ(read(hero).position.z, z);
}

TEST_F(CMistakes, WhatOnlyANewerKernelKnowsIsRefused) {
    struct {
        fb_input input;
        double added;
    } newer{{.size = sizeof newer}, 0};
    ok(fb_world_step(world, 0.1));
    ok(fb_character_step(world, hero, &newer.input));
    newer.added = 1;
    refused(fb_character_step(world, hero, &newer.input), FB_ERROR_ARGUMENT, "newer");
    fb_collider_def def{.size = sizeof def, .flags = 64};
    ok(fb_shape_sphere(world, 1, &def.shape));
    fb_id collider = 0;
    refused(fb_collider_create(world, &def, &collider), FB_ERROR_ARGUMENT, "flags");
    refused(fb_character_hold_modifier(world, hero, "Aim", 1), FB_ERROR_PRESET, "no modifier named");
}

TEST_F(CMistakes, AnOlderShorterStructIsNeitherReadNorWrittenPastItsEnd) {
    const fb_input input{.size = offsetof(fb_input, camera), .move_y = 1, .camera = 12345};
    ok(fb_world_step(world, 0.1));
    ok(fb_character_step(world, hero, &input));
    fb_character_state state{.size = offsetof(fb_character_state, velocity), .velocity = {7, 7, 7}};
    ok(fb_character_read(world, hero, &state));
    EXPECT_LT(state.position.z, 0);
    EXPECT_EQ(vector_of(state.velocity), Vec3(7));
}

// Games compile these numbers in, so the tables may only grow at their ends.
TEST(CNames, KeepTheirNumbers) {
    const auto names = [](int32_t list) {
        std::string all;
        for (int32_t number = 0; fb_name(list, number); ++number)
            all.append(fb_name(list, number)).push_back(' ');
        return all;
    };
    EXPECT_THAT(names(FB_NAMES_BUTTON),
                ::testing::StartsWith("jump run dash crouch aim lock action_1 action_2 action_3 action_4 "));
    EXPECT_THAT(names(FB_NAMES_EVENT),
                ::testing::StartsWith(
                    "jumped landed dashed hit_ceiling crushed respawned grabbed splashed launched reached_goal "));
    EXPECT_THAT(names(FB_NAMES_STATE),
                ::testing::StartsWith("idle walk run back crouch dash jump fall land slide hang mantle wall_slide "
                                      "wall_run glide skid ground_slide swim climb "));
    EXPECT_THAT(names(FB_NAMES_ROLE),
                ::testing::StartsWith("idle walk run back jump fall land crouch sneak dash hang mantle wall_slide "
                                      "wall_run glide skid ground_slide tread swim climb "));
    EXPECT_EQ(fb_name(FB_NAMES_STATE, -1), nullptr);
}

} // namespace
} // namespace feelbench::testing
