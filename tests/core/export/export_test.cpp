#include "core/analysis/metrics.h"
#include "core/export/coverage.h"
#include "core/export/export_folder.h"
#include "core/export/runtime_files.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/sim/preset_file.h"
#include "tests/conformance/vectors.h"
#include "tests/core/export/programs.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

using namespace feelbench::testing;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const ExportFiles first_export{{"preset.json", "one\n"}, {"addons/a.gd", "a\n"}, {"old/tape.csv", "time\n"}};
const ExportFiles second_export{{"preset.json", "two\n"}, {"addons/a.gd", "a\n"}};

TEST(ExportFolder, ReplacesAndRemovesOnlyItsOwnFiles) {
    const TempFolder folder;
    folder.write("notes.txt", "mine");
    write_export(folder.path(), first_export, ChangedFiles::refuse);
    folder.write("addons/a.gd", "a\r\n");
    EXPECT_THAT(write_export(folder.path(), second_export, ChangedFiles::refuse).written, ElementsAre("preset.json"));
    EXPECT_EQ(read_text(folder / "preset.json", 1), "two\n");
    EXPECT_FALSE(std::filesystem::exists(folder / "old"));
    EXPECT_EQ(read_text(folder / "notes.txt", 1), "mine");
}

TEST(ExportFolder, WritesNothingOverChangesUnlessTold) {
    const TempFolder folder;
    write_export(folder.path(), first_export, ChangedFiles::refuse);
    folder.write("addons/a.gd", "edited");
    folder.write("old/tape.csv", "edited");
    EXPECT_THAT(error_from([&] { write_export(folder.path(), second_export, ChangedFiles::refuse); }),
                HasSubstr("addons/a.gd, old/tape.csv"));
    EXPECT_EQ(read_text(folder / "preset.json", 1), "one\n");

    const WrittenExport result = write_export(folder.path(), second_export, ChangedFiles::keep);
    EXPECT_THAT(result.kept, ElementsAre("addons/a.gd", "old/tape.csv"));
    EXPECT_THAT(result.outdated, ElementsAre("old/tape.csv"));
    EXPECT_EQ(read_text(folder / "preset.json", 1), "two\n");
    EXPECT_THAT(changed_files(folder.path(), second_export), ElementsAre("addons/a.gd"));

    write_export(folder.path(), second_export, ChangedFiles::overwrite);
    EXPECT_EQ(read_text(folder / "addons/a.gd", 1), "a\n");
}

TEST(ExportFolder, TakesFilesThatItDidNotWriteForTheUsers) {
    const TempFolder folder;
    folder.write("preset.json", "mine");
    EXPECT_THAT(changed_files(folder.path(), first_export), ElementsAre("preset.json"));
    folder.write(export_manifest, "<<<<<<< a merge went wrong");
    EXPECT_THAT(changed_files(folder.path(), first_export), ElementsAre("preset.json"));
}

TEST(ExportFolder, LeavesTheOldExportWholeWhenAWriteFails) {
    const TempFolder folder;
    write_export(folder.path(), first_export, ChangedFiles::refuse);
    ExportFiles blocked = second_export;
    blocked["wall/b.gd"] = "b";
    folder.write("wall", "a file where a folder must go");
    EXPECT_THAT(error_from([&] { write_export(folder.path(), blocked, ChangedFiles::overwrite); }), HasSubstr("wall"));
    EXPECT_EQ(read_text(folder / "preset.json", 1), "one\n");
    EXPECT_THAT(write_export(folder.path(), first_export, ChangedFiles::refuse).written, IsEmpty());
}

TEST(ExportText, FillsEachBlankOnce) {
    EXPECT_EQ(filled_in("{{{a}}} {{b}} {{c}} {{", {{"a", "{{b}}"}, {"b", "x"}}), "{{{b}}} x {{c}} {{");
    EXPECT_EQ(title_of({.name = " two\nlines\t"}), "two lines");
}

TEST(Coverage, EveryRuntimeDeclaresEveryParameter) {
    for (const ExportTarget& target : export_targets()) {
        const Coverage coverage = Coverage::of_runtime(target.runtime);
        EXPECT_THAT(coverage.undeclared(target.carries_level), IsEmpty()) << target.runtime << "/coverage.json";
        EXPECT_THAT(coverage.unknown(), IsEmpty()) << target.runtime << "/coverage.json";
    }
}

TEST(Coverage, ListsOnlyWhatThePresetUses) {
    const Coverage coverage(JsonFile(R"({"handled": ["camera.lag", "jump.sped"],
        "unsupported": {"No.": ["jump.air_jumps!=0", "dash.speed", "level.props"], "Nor.": ["agents.N.leash>3"]},
        "approximate": {"Nearly.": ["body.kind=rigid"]}})",
                                     "coverage.json"));
    EXPECT_THAT(coverage.unknown(), ElementsAre("jump.sped"));
    EXPECT_THAT(coverage.undeclared(true), Contains("body.kind"));
    EXPECT_THAT(coverage.undeclared(true), ::testing::Not(Contains("camera.lag.amount")));

    Preset preset{.agents = {{.leash = 3}, {}}};
    Level level;
    EXPECT_THAT(coverage.shortfalls(preset, &level), IsEmpty());
    for (const char* setting : {"jump.air_jumps=1", "dash.mode=burst", "body.kind=rigid", "agents.1.leash=4"})
        apply_setting(preset, setting);
    level.props.emplace_back();
    std::vector<std::string> lines;
    for (const Shortfall& shortfall : coverage.shortfalls(preset, &level))
        lines.push_back(shortfall.text());
    EXPECT_THAT(lines, ElementsAre("jump.air_jumps, dash.speed, level.props: No.", "body.kind (approximate): Nearly.",
                                   "agents.1.leash: Nor."));
}

/// Values to try in place of the one that it has.
std::vector<Value> other_values(const Param& param) {
    const Value value = param.get();
    if (param.kind == Param::Kind::choice)
        return {std::string(param.choices.front()), std::string(param.choices.back())};
    if (const auto* number = std::get_if<double>(&value))
        return {std::clamp(std::floor(*number / 2) + (*number < 2 ? 1 : 0), param.valid.min, param.valid.max)};
    if (const auto* flag = std::get_if<bool>(&value))
        return {!*flag};
    return {param.kind == Param::Kind::text ? Value("Another") : Value(Points{{1, 2}, {3, -1}})};
}

TEST(Conformance, EveryParameterAndChoiceChangesSomeAnswer) {
    // These act in the engine's part of a runtime, which the replays test, or only on what is drawn.
    const std::set<std::string> elsewhere{"jump.platform_momentum", "jump.ground_ray", "agents.N.leash",
                                          "agents.N.look", "agents.N.color"};
    for (const conformance::Suite& suite : conformance::suites()) {
        std::set<std::string> keys;
        std::set<std::string> felt = elsewhere;
        std::set<std::string> choices;
        std::set<std::string> chosen;
        for (int number = 0; number < suite.cases; ++number) {
            Preset preset = conformance::preset_of_case(suite, number);
            std::optional<Json> answers;
            for (const Param& param : parameters(preset).params) {
                const std::string key = general_key(param.key);
                if (std::ranges::count(suite.groups, key.substr(0, key.find('.'))) == 0)
                    continue;
                keys.insert(key);
                const std::string kind = key.ends_with(".law") ? "law" : key;
                for (const std::string_view choice : param.choices)
                    choices.insert(fmt::format("{}={}", kind, choice));
                if (param.applies)
                    chosen.insert(fmt::format("{}={}", kind, value_text(param.get())));
                const Value before = param.get();
                for (const Value& value :
                     param.applies && !felt.contains(key) ? other_values(param) : std::vector<Value>{}) {
                    if (!answers)
                        answers = suite.play(preset, number);
                    param.set(value);
                    if (suite.play(preset, number) != *answers)
                        felt.insert(key);
                    param.set(before);
                }
            }
        }
        std::erase_if(keys, [&](const std::string& key) { return felt.contains(key); });
        std::erase_if(choices, [&](const std::string& choice) { return chosen.contains(choice); });
        EXPECT_THAT(keys, IsEmpty()) << "no case of " << suite.name << " depends on these";
        EXPECT_THAT(choices, IsEmpty()) << "no case of " << suite.name << " makes these choices";
    }
}

Finished validate(const Path& schema, const std::vector<Path>& presets) {
    std::vector<std::string> arguments{"/usr/bin/python3", "-m", "jsonschema", to_text(schema)};
    for (const Path& preset : presets)
        arguments.insert(arguments.end(), {"--instance", to_text(preset)});
    return run_program(arguments);
}

TEST(JsonExport, SchemaAcceptsEveryShippedPresetAndRefusesBadOnes) {
    const TempFolder folder;
    const Export made = make_export(export_target("json"), {reference_preset(), folder.path()});
    write_export(folder.path(), made.files, ChangedFiles::refuse);
    std::vector<Path> presets{folder / "preset.json"};
    for (const std::string& name : built_in_presets.names())
        presets.push_back(built_in_presets.file(name));
    const Finished good = validate(folder / "preset.schema.json", presets);
    EXPECT_EQ(good.status, 0) << good.output;

    const Path bad = folder.write("bad.json", R"({"format": "feelbench-preset", "version": 1, "body": {"radius": -7},
        "agents": [{"count": 1.5, "behaviours": [{"kind": "dance"}]}]})");
    const Finished refused = validate(folder / "preset.schema.json", {bad});
    EXPECT_EQ(refused.status, 1);
    for (const char* fault : {"-7 is less", "1.5 is not", "'dance' is not"})
        EXPECT_THAT(refused.output, HasSubstr(fault));
}

TEST(JsonExport, HoldsThePresetAndWhatItMeasures) {
    const Preset preset{.character = {.jump = {.speed = 6, .gravity = 18}}};
    const Export made = make_export(export_target("json"), {preset, ""});
    EXPECT_EQ(made.files.at("preset.json"), preset_text(preset));
    EXPECT_NEAR(Json::parse(made.files.at("metrics.json")).at("jump_height"), 6.0 * 6 / (2 * 18), 1e-3);
    EXPECT_THAT(made.shortfalls, IsEmpty());
}

} // namespace
} // namespace feelbench
