#include "core/export/scene_file.h"
#include "core/levels/world.h"
#include "tests/runtimes/native_export.h"

namespace feelbench::testing {
namespace {

/// Prints the table of docs/engines/README.md.
class ErrorTable : public NativeExport {
protected:
    /// Only the buttons and sticks that the script runtimes have are used, so that every row plays the same tapes.
    static ExportRequest take(std::string_view preset, std::string_view level, unsigned seed, double seconds) {
        ExportRequest request = in_rough_play(preset, level, seed, seconds);
        request.preset.agents.clear();
        for (Tape::Row& row : request.tape->rows)
            row.input.look_stick = {};
        return request;
    }

    static void print_row(std::string_view name, const std::function<std::string(ExportRequest&)>& play) {
        std::vector<double> errors;
        for (const char* preset : {"default", "platformer"})
            for (const char* level : {"gym", "playground", "pillars"}) {
                ExportRequest request = take(preset, level, errors.size() + 1, 180);
                errors.push_back(replay_errors(request, play(request)).worst());
            }
        std::ranges::sort(errors);
        fmt::print("| {} | {} of {} | {:.3g} mm | {:.3g} mm |\n", name,
                   std::ranges::lower_bound(errors, 0.01) - errors.begin(), errors.size(),
                   1000 * errors[errors.size() / 2], 1000 * errors.back());
    }

    void print_row(std::string_view name, const ExportTarget& target, const std::vector<std::string>& command) const {
        print_row(name, [&](ExportRequest& request) {
            if (target.kind == Runtime::script)
                request.preset = as_scripts_run_it(request.preset);
            export_to(folder(), target, request);
            return run(command);
        });
    }

    std::string play_on_godots_bodies(const ExportRequest& request) const {
        write("godot4", request);
        folder().write("scene.json", scene_text(*request.world));
        folder().write("replay.gd", R"(extends "demo/replay.gd")");
        folder().write("own.tscn",
                       fmt::format("[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://{}\" id=\"1\"]\n"
                                   "[node name=\"Main\" type=\"Node3D\"]\nscript = ExtResource(\"1\")\n",
                                   add_driver("godot/own_bodies.gd")));
        return run({godot4_program(), "--headless", "--quit-after", "9", "own.tscn"});
    }
};

TEST_F(ErrorTable, GodotsOwnBodiesGiveTheToolsRunToAMillimetre) {
    const ExportRequest request = take("default", "gym", 1, 30);
    EXPECT_LT(replay_errors(request, play_on_godots_bodies(request)).worst(), 1e-3);
}

// It takes minutes, so it runs only with --gtest_also_run_disabled_tests.
TEST_F(ErrorTable, DISABLED_Print) {
    const auto native = [](std::string_view name) { return export_target(name, Runtime::native); };
    create_directory_symlink(source_folder() / "scripts/node/node_modules", folder() / "node_modules");
    write("c", on_flat_ground("plain"));
    run({"sh", "-c", "cmake -S . -B build -DCMAKE_BUILD_TYPE=None && cmake --build build && touch build/.gdignore"});
    print_row("C", native("c"), {"build/replay"});
    print_row("three.js", native("three"), {"node", "replay.mjs"});
    write("unity", on_flat_ground("plain"));
    run({"mcs", "-out:test.exe", "Replay/Replay.cs", "-recurse:com.feelbench.runtime/Runtime/Kernel/*.cs"});
    print_row("Unity's binding", native("unity"),
              {"env", "LD_LIBRARY_PATH=com.feelbench.runtime/Plugins/linux-x86_64", "mono", "test.exe"});
    const std::vector<std::string> godot4{godot4_program(), "--headless", "--fixed-fps", "60"};
    print_row("Godot 4", native("godot4"), godot4);
    print_row("Godot 4, on its own bodies", [&](ExportRequest& request) {
        Level level = request.world->level();
        level.props.clear();
        request.world = std::make_shared<World>(level);
        return play_on_godots_bodies(request);
    });
    print_row("three.js, script", export_target("three"), {"node", "replay.mjs"});
    print_row("Godot 4, script", export_target("godot4"), godot4);
    print_row("Godot 3, script", export_target("godot3"), {"godot3-server", "--fixed-fps", "60"});
}

} // namespace
} // namespace feelbench::testing
