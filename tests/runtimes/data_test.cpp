#include "core/animation/load_figure.h"
#include "core/assets/collision_mesh.h"
#include "core/export/native/data.h"
#include "core/io/json.h"
#include "core/kernel/api/feelbench/kernel.h"
#include "core/levels/world.h"
#include "tests/runtimes/native_export.h"

#include <nlohmann/json.hpp>

namespace feelbench::testing {
namespace {

TEST(NativeLevel, DamagedBytesAreRefusedOrLoadAndNeverCrash) {
    const World level({.agent_spawns = {{1, 0, 1}},
                       .solids = {{}, {.shape = Shape::ramp}, {.shape = Shape::cylinder, .motion = {{0, 1, 0}}}},
                       .props = {{}},
                       .volumes = {{.name = "mud"}}});
    const std::string bytes = level_bytes(level);
    const auto load = [](const std::string& given) {
        const std::unique_ptr<fb_world, void (*)(fb_world*)> world(fb_world_create(), fb_world_destroy);
        fb_level made{sizeof made};
        const fb_result result = fb_level_load(world.get(), given.data(), given.size(), 0, &made);
        fb_contact hit{sizeof hit};
        EXPECT_EQ(fb_cast(world.get(), {0, 9, 0}, {0, -9, 0}, 0.2, &hit), FB_OK);
        EXPECT_TRUE(result == FB_OK || hit.collider == 0) << "a refusal left a collider behind";
        return made.collider_count + made.volume_count;
    };
    EXPECT_EQ(load(bytes), 5);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        EXPECT_EQ(load(bytes.substr(0, at)), 0);
        std::string damaged = bytes;
        damaged[at] = static_cast<char>(damaged[at] ^ 0x7f);
        EXPECT_LE(load(damaged), 5);
    }
}

TEST_F(NativeExport, TheDrawnLevelHasTheCollidersBounds) {
    const ExportRequest request = in_rough_play("plain", "playground", 1, 0);
    Bounds drawn{Vec3(1e9), Vec3(-1e9)};
    for (const glm::vec3& point : load_triangles(folder().write("level.glb", level_glb(*request.world))).vertices)
        drawn = drawn.merged({point, point});
    EXPECT_LT(glm::distance(drawn.low, request.world->bounds().low), 1e-3);
    EXPECT_LT(glm::distance(drawn.high, request.world->bounds().high), 1e-3);
}

/// Reads the exported model back, plays it as character.json says, and compares its bounds with the window's.
TEST_F(NativeExport, TheExportedClipsGiveTheWindowsPoses) {
    Preset preset;
    preset.model.facing = 30;
    preset.model.roles[Role::back] = "walk";
    preset.character.body.height = 1.2;
    Export made;
    add_character_files(preset, made);
    const auto exported = load_model(folder().write("character.glb", made.files.at("character.glb")));
    const Figure figure(load_animated_model(preset.model, {}), fit_to(preset.character.body, preset.model));
    const Json roles = Json::parse(made.files.at("character.json")).at("roles");
    const auto bounds_of = [](const Model& model, const Pose& pose, const glm::mat4& placement) {
        Bounds bounds{Vec3(1e9), Vec3(-1e9)};
        const std::vector<glm::mat4> palette = joint_palette(model, pose);
        for (const Mesh& mesh : model.meshes)
            for (const Vertex& vertex : mesh.vertices) {
                const Vec3 point(placement * glm::vec4(skinned_position(vertex, palette), 1));
                bounds = bounds.merged({point, point});
            }
        return bounds;
    };
    for (const Role role : all_roles) {
        AnimationState state;
        state.in_phase = true;
        state.weights = {};
        state.weights[role] = 1;
        state.clocks[role] = {0.13, is_gait(role) ? 2.7 : 0};
        const Json& how = roles.at(static_cast<std::size_t>(role));
        const double length = how.at("seconds");
        const double played = state.clocks[role].seconds + state.clocks[role].metres / how.at("speed").get<double>();
        Pose pose = rest_pose(*exported);
        const auto clip = std::ranges::find(exported->clips, role_names[role], &Clip::name);
        ASSERT_NE(clip, exported->clips.end());
        sample_clip(*clip, how.at("loops") ? std::fmod(played, length) : std::min(played, length), pose);
        const Bounds got = bounds_of(*exported, pose, glm::mat4(1));
        const Bounds wanted = bounds_of(figure.model(), figure.pose(state), figure.placement(state, 0));
        EXPECT_LT(glm::distance(got.low, wanted.low) + glm::distance(got.high, wanted.high), 0.03) << role_names[role];
    }
}

TEST_F(NativeExport, AModelThatCannotBeReadBecomesACapsuleWithAReason) {
    Preset preset;
    preset.model.file = "absent.glb";
    Export made;
    add_character_files(preset, made);
    ASSERT_EQ(made.limitations.size(), 1);
    EXPECT_THAT(made.limitations[0].reason, ::testing::HasSubstr("absent.glb"));
    EXPECT_NEAR(model_height(*load_model(folder().write("character.glb", made.files.at("character.glb")))),
                preset.character.body.height, 1e-5);
}

} // namespace
} // namespace feelbench::testing
