#include "tests/runtimes/native_export.h"

namespace feelbench::testing {
namespace {

class NativeThree : public NativeExport {
protected:
    void SetUp() override {
        create_directory_symlink(source_folder() / "scripts/node/node_modules", folder() / "node_modules");
    }
};

TEST_F(NativeThree, ReplaysRoughPlay) {
    expect_replays("three", {"node", "replay.mjs"}, 1e-9);
    folder().write("level.bin", "FBLEVEL1");
    EXPECT_THAT(run({"node", "replay.mjs"}, 2),
                ::testing::HasSubstr("level.bin: fb_level_load: the level is cut short"));
}

TEST_F(NativeThree, ServesAGameOfItsOwn) {
    write("three", on_flat_ground("plain"));
    run({"node", add_driver("three/game.mjs")});
}

TEST_F(NativeThree, ThePageIsPlayedByKeysAndTakesUpANewPreset) {
    ExportRequest request = on_flat_ground("plain");
    request.preset.model.file = "mannequin";
    request.preset.name = "<img src=x> & \"Zoë\"";
    write("three", request);
    add_driver("browser.mjs");
    EXPECT_THAT(run({"node", add_driver("three/page.mjs")}), ::testing::HasSubstr("title: " + request.preset.name));
}

} // namespace
} // namespace feelbench::testing
