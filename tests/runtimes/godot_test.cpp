#include "tests/runtimes/native_export.h"

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class NativeGodot : public NativeExport {
protected:
    static std::vector<std::string> godot(std::vector<std::string> arguments = {}) {
        arguments.insert(arguments.begin(), {godot4_program(), "--headless", "--path", ".", "--fixed-fps", "60"});
        return arguments;
    }

    /// Takes away the demo and its level, for a project whose main scene runs `script`.
    void make_own_project(const std::string& script, std::string_view physics_engine) const {
        for (const char* demo : {"demo", "level.bin", "level.glb"})
            std::filesystem::remove_all(folder() / demo);
        folder().write("main.tscn",
                       fmt::format("[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://{}\" "
                                   "id=\"1\"]\n[node name=\"Main\" type=\"Node3D\"]\nscript = ExtResource(\"1\")\n",
                                   add_driver("godot/" + script)));
        folder().write("project.godot",
                       fmt::format("config_version=5\n[application]\nrun/main_scene=\"res://main.tscn\"\n"
                                   "[physics]\n3d/physics_engine=\"{}\"\n",
                                   physics_engine));
    }
};

TEST_F(NativeGodot, ReplaysRoughPlayWithNoImport) {
    // A node's position has 32 bits.
    expect_replays("godot4", godot({"--quit-after", "9"}), 5e-5);
    folder().write("preset.json", R"({"format": "feelbench-preset", "camera": {"rig": "orbti"}})");
    EXPECT_THAT(run(godot({"--quit-after", "9"}), 2), HasSubstr("res://preset.json was not loaded"));
}

TEST_F(NativeGodot, ImportsWithNoErrorsAndServesAGameOfItsOwnUnderBothPhysicsEngines) {
    ExportRequest request = on_flat_ground("plain");
    request.preset.model.file = "mannequin";
    write("godot4", request);
    EXPECT_THAT(run(godot({"--import"})), Not(::testing::ContainsRegex("ERROR|WARNING")));
    for (const char* engine : {"Jolt Physics", "GodotPhysics3D"}) {
        make_own_project("game.gd", engine);
        const std::string printed = run(godot({"--quit-after", "9000"}));
        EXPECT_THAT(printed, ::testing::ContainsRegex("checked [0-9]{2}, and 0 failed")) << engine;
        EXPECT_THAT(printed, Not(HasSubstr("SCRIPT ERROR")));
        EXPECT_THAT(printed, Not(HasSubstr("leaked")));
        for (const char* error : {"move_x is nan", "no button 'jmup'", "jump.speed", "absent.json was not loaded"})
            EXPECT_THAT(printed, HasSubstr(error));
    }
}

} // namespace
} // namespace feelbench::testing
