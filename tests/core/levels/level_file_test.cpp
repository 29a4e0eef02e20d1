#include "core/levels/level_file.h"

#include "core/io/built_ins.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// `members` start on line 2.
Level level_with(const std::string& members, Warnings& warnings, const Path& folder = {}) {
    return parse_level({"{\"format\": \"feelbench-level\", \"version\": 1,\n" + members + "}", "yard.json"}, folder,
                       warnings);
}

Level saved_and_read(const Level& level, const Path& folder = {}) {
    Warnings warnings;
    return parse_level({level_text(level, folder), "saved.json"}, folder, warnings);
}

TEST(LevelFile, ReadsEveryKeyAndSavesItExactly) {
    Warnings warnings;
    const Level level = level_with(R"(
        "name": "Yard <b>", "spawn": {"position": [1, 2, 3], "yaw": 0.1}, "agent_spawns": [[2, 0, 0]],
        "solids": [
            {"center": [0, -0.5, 0], "size": [40, 1, 40], "rotation": [1, 2, 3], "ground": false},
            {"shape": "Cylinder", "radius": 2, "height": 3, "label": "Post", "color": "#AA00ff"}, // a note
            {"shape": "stairs", "steps": 7.0, "motion": {"offset": [0, 4, 0], "period": 3, "spin": 90}},
            {"shape": "ramp"},],
        "props": [{"center": [4, 5, 6], "size": [1, 2, 3], "rotation": [0, 9, 0], "mass": 0.3}])",
                                   warnings);
    const Level wanted{
        .name = "Yard <b>",
        .spawn = {{1, 2, 3}, 0.1},
        .agent_spawns = {{2, 0, 0}},
        .solids = {{.center = {0, -0.5, 0}, .rotation = {1, 2, 3}, .size = {40, 1, 40}, .ground = false},
                   {.shape = Shape::cylinder, .radius = 2, .height = 3, .label = "Post", .color = "#AA00ff"},
                   {.shape = Shape::stairs, .steps = 7, .motion = {{0, 4, 0}, 3, 90}},
                   {.shape = Shape::ramp}},
        .props = {{.center = {4, 5, 6}, .rotation = {0, 9, 0}, .size = {1, 2, 3}, .mass = 0.3}}};
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_TRUE(level == wanted);
    EXPECT_TRUE(saved_and_read(level) == wanted);
}

TEST(LevelFile, RefusesMeaninglessValuesByLineAndKey) {
    const std::vector<std::array<const char*, 3>> cases{
        {R"("solids": {})", "solids", "a list"},
        {R"("solids": [3])", "solids.0", "an object"},
        {R"("solids": [{"shape": "ball"}])", "solids.0.shape", "box, cylinder"},
        {R"("solids": [{}, {"size": [1, -1, 1]}])", "solids.1.size.1", "above 0"},
        {R"("solids": [{"size": [1, 1]}])", "solids.0.size", "three numbers"},
        {R"("solids": [{"center": [1e30, 0, 0]}])", "solids.0.center.0", "limit"},
        {R"("solids": [{"shape": "cylinder", "radius": "wide"}])", "solids.0.radius", "wide"},
        {R"("solids": [{"shape": "stairs", "steps": 2.5}])", "solids.0.steps", "whole"},
        {R"("solids": [{"shape": "stairs", "steps": 1e6}])", "solids.0.steps", "limit"},
        {R"("solids": [{"shape": "mesh"}])", "solids.0.file", "missing"},
        {R"("solids": [{"shape": "mesh", "file": "gone.glb"}])", "solids.0.file", "no file gone.glb"},
        {R"("solids": [{"motion": {"period": 0}}])", "solids.0.motion.period", "above 0"},
        {R"("solids": [{"ground": "no"}])", "solids.0.ground", "true or false"},
        {R"("solids": [{"color": "red"}])", "solids.0.color", "colour"},
        {R"("props": [{"mass": 0}])", "props.0.mass", "above 0"},
        {R"("spawn": {"yaw": null})", "spawn.yaw", "null"},
        {R"("agent_spawns": [1, 2, 3])", "agent_spawns.0", "three numbers"}};
    for (const auto& [members, key, cause] : cases) {
        Warnings warnings;
        const std::string text = members;
        EXPECT_THAT(error_from([&] { level_with(text, warnings); }),
                    AllOf(HasSubstr(std::string("yard.json, line 2: ") + key + ":"), HasSubstr(cause)));
    }
}

TEST(LevelFile, UnknownKeysGetASuggestionAndSurviveASave) {
    Warnings warnings;
    const Level level = level_with(R"("spawn": {"yah": 3}, "author": {"team": [1]},
        "solids": [{"centre": [1, 2, 3], "motion": {"spun": 4}}], "props": [{"mas": 2}])",
                                   warnings);
    EXPECT_THAT(warnings,
                ElementsAre(AllOf(HasSubstr("line 2: spawn.yah"), HasSubstr("mean yaw?")), HasSubstr("mean spin?"),
                            AllOf(HasSubstr("line 3: solids.0.centre"), HasSubstr("mean center?")),
                            HasSubstr("mean mass?"), HasSubstr("author")));
    EXPECT_THAT(level_text(level, {}), AllOf(HasSubstr(R"("yah": 3)"), HasSubstr(R"("team": [1])"), HasSubstr("centre"),
                                             HasSubstr("spun"), HasSubstr(R"("mas": 2)")));
    EXPECT_TRUE(saved_and_read(level) == level);
}

TEST(LevelFile, AKeptKeyNeverOverridesAnEdit) {
    Warnings warnings;
    Level level = level_with(R"("solids": [{"shape": "box", "radius": 9}])", warnings);
    level.solids[0].shape = Shape::cylinder;
    level.solids[0].radius = 2;
    EXPECT_EQ(saved_and_read(level).solids[0].radius, 2);
}

TEST(LevelFile, MeshPathsFollowASaveToAnotherFolder) {
    const TempFolder folder;
    std::filesystem::create_directories(folder / "models");
    folder.write("models/cave.obj", "");
    Warnings warnings;
    const Level level =
        level_with(R"("solids": [{"shape": "mesh", "file": "models\\cave.obj", "scale": 2}])", warnings, folder.path());
    const Solid moved = saved_and_read(level, folder / "models").solids[0];
    EXPECT_EQ(moved.file, "cave.obj");
    EXPECT_EQ(moved.scale, 2);
}

TEST(LevelFile, BuiltInsReadCleanlyAndSaveExactly) {
    ASSERT_THAT(built_in_levels.names(), ::testing::IsSupersetOf({"playground", "gym", "flat"}));
    for (const std::string& name : built_in_levels.names()) {
        Warnings warnings;
        const Level level = read_level(built_in_levels.file(name), warnings);
        EXPECT_THAT(warnings, IsEmpty()) << name;
        EXPECT_TRUE(saved_and_read(level, level.folder) == level) << name;
    }
}

TEST(LevelFile, GymLabelsAreTrue) {
    Warnings warnings;
    int checked = 0;
    for (const Solid& solid : read_level(built_in_levels.file("gym"), warnings).solids) {
        if (solid.label.empty() || (solid.shape != Shape::ramp && solid.shape != Shape::stairs))
            continue;
        ++checked;
        EXPECT_EQ(solid.label, solid.shape == Shape::ramp
                                   ? fmt::format("{:.0f}°", degrees(std::atan2(solid.size.y, solid.size.z)))
                                   : fmt::format("{:.1f} m steps", solid.size.y / solid.steps));
    }
    EXPECT_GT(checked, 5);
}

} // namespace
} // namespace feelbench::testing
