#include "tests/stage/stage.h"

#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Preset parsed(std::string_view members, Warnings& warnings) {
    return parse_preset(
        JsonFile(fmt::format("{{\"format\": \"feelbench-preset\", \"version\": 1,\n{}}}", members), "hero.json"), {},
        warnings);
}

TEST(PresetFile, ShippedPresetsSpellOutEveryKeyAndStartOnTheirLevel) {
    ASSERT_GE(built_in_presets.names().size(), 20U);
    for (const std::string& name : built_in_presets.names()) {
        Warnings warnings;
        const Preset preset = load_preset(name, warnings);
        EXPECT_EQ(preset_text(preset), read_text(built_in_presets.file(name), 1)) << "run scripts/respell-presets";
        const World world(read_level(level_file_of(preset), warnings));
        EXPECT_EQ(warnings, Warnings{}) << name;
        EXPECT_FALSE(preset.description.empty() || preset.hints.empty() || find_divergence(preset)) << name;
        EXPECT_TRUE(run_tape(preset, world, tape_of({{0.1, {}}})).player.ground.grounded) << name;
    }
}

TEST(PresetFile, ABadValueNamesItsFileLineKeyAndCause) {
    Warnings warnings;
    EXPECT_THAT(error_from([&] { parsed(R"("body": {"radius": -1})", warnings); }),
                AllOf(HasSubstr("hero.json, line 2"), HasSubstr("body.radius"), HasSubstr("-1")));
    EXPECT_THAT(error_from([&] { parsed(R"("camera": {"rig": "orbot"})", warnings); }),
                AllOf(HasSubstr("camera.rig"), HasSubstr("orbit")));
    EXPECT_THAT(error_from([&] { parsed(R"("agents": [{"count": 150000}, {"count": 60000}])", warnings); }),
                AllOf(HasSubstr("agents.1.count"), HasSubstr("limit")));
}

TEST(PresetFile, UnknownKeysAreWarnedOfAndSurviveASave) {
    Warnings warnings;
    Preset preset = parsed(R"("move": {"walk_sped": 3}, "agents": [{}, {"mood": [1, "grim"]}])", warnings);
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_THAT(warnings[0] + warnings[1], HasSubstr("move.walk_speed"));
    preset.agents.erase(preset.agents.begin());
    const Json saved = preset_json(preset);
    EXPECT_EQ(saved["move"]["walk_sped"], 3);
    EXPECT_EQ(saved["agents"][0]["mood"][1], "grim");
}

TEST(TapeFile, ATapeReadsBackExactly) {
    std::mt19937 random(3);
    const Tape tape = random_tape(random, 20);
    Warnings warnings;
    EXPECT_TRUE(parse_tape(tape_text(tape), "take.csv", warnings) == tape);
}

/// Every value of `old` must be in `now`, which may have gained keys.
void expect_kept(const Json& old, const Json& now) {
    const Json values = now.flatten();
    const Json wanted = old.flatten();
    for (const auto& [pointer, value] : wanted.items())
        EXPECT_TRUE(pointer == "/version" || value.is_null() || values.value(pointer, Json()) == value) << pointer;
}

// These files are what version 1 wrote, and are never edited: every later release must open them whole.
TEST(VersionOne, ThePresetTheLevelAndTheTapeStillOpenWhole) {
    const Path folder = source_folder() / "tests/fixtures/version-1";
    Warnings warnings;
    const Preset preset = read_preset(folder / "preset.json", warnings);
    const Level level = read_level(level_file_of(preset), warnings);
    const Tape tape = read_tape(folder / "tape.csv", warnings);
    EXPECT_EQ(warnings, Warnings{});
    expect_kept(JsonFile::read(folder / "preset.json").root(), preset_json(preset));
    expect_kept(JsonFile::read(folder / "level.json").root(), Json::parse(level_text(level, folder)));
    const Input everything{.move = {0.25, 1},
                           .look = {30, -20},
                           .zoom = 2,
                           .jump = true,
                           .run = true,
                           .dash = true,
                           .crouch = true,
                           .target = {3, -4},
                           .cursor = {5, -6}};
    EXPECT_TRUE(tape.input_at(1) == everything);
    EXPECT_EQ(run_tape(preset, World(level), tape).tick, std::lround(2 * preset.tick_rate));
}

} // namespace
} // namespace feelbench::testing
