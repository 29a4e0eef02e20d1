#include "core/analysis/metrics.h"
#include "core/export/export_folder.h"
#include "core/export/runtime_files.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/runs/preset_file.h"
#include "tests/engines/programs.h"
#include "tests/engines/replays.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

using namespace feelbench::testing;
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

TEST(ExportFolder, WarnsWhileAKeptLevelScriptCannotReadCopies) {
    for (const auto& [target, script] : {std::pair{"godot4", "demo/level.gd"}, {"three", "demo/level.js"}}) {
        const TempFolder models;
        const TempFolder folder;
        const ExportFiles plain = make_export(export_target(target), on_flat_ground("plain")).files;
        const auto replays = standard_replays(target, models);
        const auto replay = std::ranges::find(replays, "copies of a mesh", &Replay::name);
        const ExportFiles copies = make_export(export_target(target), replay->request).files;
        write_export(folder.path(), plain, ChangedFiles::refuse);
        folder.write(script, "group.position.copy(center)");
        EXPECT_THAT(write_export(folder.path(), plain, ChangedFiles::keep).warning, IsEmpty());
        for (int again = 0; again < 2; ++again)
            EXPECT_THAT(write_export(folder.path(), copies, ChangedFiles::keep).warning, HasSubstr(script));
        folder.write(script, copies.at(script) + "edited");
        EXPECT_THAT(write_export(folder.path(), copies, ChangedFiles::keep).warning, IsEmpty());
    }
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
    EXPECT_EQ(fill_template("{{{a}}} {{b}} {{c}} {{", {{"a", "{{b}}"}, {"b", "x"}}), "{{{b}}} x {{c}} {{");
    EXPECT_EQ(title_of({{.name = " two\nlines\t"}}), "two lines");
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
    const Preset preset{{.character = {.jump = {.speed = 6, .gravity = 18}}}};
    const Export made = make_export(export_target("json"), {preset, ""});
    EXPECT_EQ(made.files.at("preset.json"), preset_text(preset));
    EXPECT_NEAR(Json::parse(made.files.at("metrics.json")).at("jump_height"), 6.0 * 6 / (2 * 18), 1e-3);
    EXPECT_THAT(made.limitations, IsEmpty());
}

} // namespace
} // namespace feelbench
