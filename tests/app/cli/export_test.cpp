#include "tests/app/cli/terminal.h"

namespace feelbench::testing {
namespace {

using ExportCommand = Terminal;

TEST_F(ExportCommand, OverwritesAChangedFileOnlyWhenForced) {
    const std::string again = "cli export plain --to godot4 --out game --set move.walk_speed=3.25";
    output_of("cli export plain --to godot4 --out game --tape jump; echo mine >game/demo/demo.gd");
    expect_refusal(again, {"demo/demo.gd", "--force", "--keep"});
    EXPECT_THAT(read("game/preset.json"), ::testing::Not(::testing::HasSubstr("3.25")));

    output_of(again + " --keep && test ! -e game/tape.csv && cli run game/preset.json --tape jump");
    EXPECT_THAT(read("game/preset.json"), ::testing::HasSubstr("3.25"));
    EXPECT_EQ(read("game/demo/demo.gd"), "mine\n");
    output_of(again + " --force");
    EXPECT_NE(read("game/demo/demo.gd"), "mine\n");
}

TEST_F(ExportCommand, SaysWhatIsNotReproducedAndRefusesBadInput) {
    EXPECT_THAT(output_of("cli export tutorial-fps --to godot3 --out game"), ::testing::HasSubstr("body.kind"));
    expect_refusal("cli export plain --to godot --out other", {"--to", "godot4"});
    expect_refusal("cli export plain --to godot3 --runtime native --out other", {"no native target", "godot4"});
    expect_refusal("cli export plain --to godot4 --runtime fast --out other", {"--runtime", "native or script"});
    expect_refusal("touch file; cli export plain --to json --out file", {"file", "needs a folder"});
    expect_refusal("cli export plain --to godot4 --out other --tape missing.csv", {"missing.csv"});
    EXPECT_FALSE(std::filesystem::exists(folder / "other"));
}

} // namespace
} // namespace feelbench::testing
