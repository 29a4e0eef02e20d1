#include "tests/runtimes/native_export.h"

#include <set>

namespace feelbench::testing {
namespace {

const std::vector<std::string> under_mono{"env", "LD_LIBRARY_PATH=com.feelbench.runtime/Plugins/linux-x86_64", "mono",
                                          "test.exe"};

TEST_F(NativeExport, UnitysBindingReplaysRoughPlayUnderMono) {
    write("unity", on_flat_ground("plain"));
    run({"mcs", "-out:test.exe", "Replay/Replay.cs", "-recurse:com.feelbench.runtime/Runtime/Kernel/*.cs"});
    expect_replays("unity", under_mono, 1e-9);
}

TEST_F(NativeExport, UnitysComponentsServeAGameOnAStandInWithEitherInputSystem) {
    write("unity", on_flat_ground("plain"));
    for (const char* defines : {"-d:ENABLE_LEGACY_INPUT_MANAGER", "-d:ENABLE_INPUT_SYSTEM;FEELBENCH_INPUT_SYSTEM"}) {
        run({"mcs", "-out:test.exe", defines, "-recurse:com.feelbench.runtime/Runtime/*.cs",
             add_driver("unity/Game.cs"), add_driver("unity/StandInEngine.cs"),
             add_driver("../engines/StandInBasics.cs"), add_driver("../engines/StandInInput.cs")});
        EXPECT_THAT(run(under_mono), ::testing::ContainsRegex("checked [0-9]{2}, and 0 failed")) << defines;
    }
}

TEST(UnityPackage, EveryFileAndFolderHasAMetaFileWithAnIdOfItsOwn) {
    std::set<std::string> character_metas;
    for (const Runtime kind : {Runtime::script, Runtime::native}) {
        const ExportFiles files = make_export(export_target("unity", kind), on_flat_ground("plain")).files;
        std::set<std::string> ids;
        for (const auto& [name, text] : files) {
            if (name.ends_with(".meta")) {
                EXPECT_TRUE(ids.insert(text.substr(text.find("guid: ") + 6, 32)).second) << name;
            } else if (name.starts_with("com.feelbench.runtime/") && name.find('~') == std::string::npos) {
                for (Path part = name; part != "com.feelbench.runtime"; part = part.parent_path())
                    EXPECT_TRUE(files.contains(part.generic_string() + ".meta")) << part;
            }
        }
        character_metas.insert(files.at("com.feelbench.runtime/Runtime/FeelCharacter.cs.meta"));
    }
    EXPECT_EQ(character_metas.size(), 1) << "a scene would lose its components when the runtime is changed";
}

} // namespace
} // namespace feelbench::testing
