#include "core/export/native/data.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"
#include "core/io/text.h"

namespace feelbench {
namespace {

void add_extension_files(const ExportRequest& request, ExportFiles& files) {
    files.merge(runtime_files("native/godot/project"));
    files.merge(native_binaries("godot", "addons/feelbench/bin/"));
    files.merge(kernel_source("addons/feelbench/source/feelbench/"));
    files["addons/feelbench/LICENSE.txt"] = native_licence();
    files["demo/sky.tres"] = read_text(runtime_path("script/godot/project/demo/sky.tres"), 1);
    files["project.godot"] =
        fill_template(files.at("project.godot"), {{"name", godot_string(title_of(request.preset))}});
    // Godot loads only the extensions in this list, which its editor writes on the first import.
    files[".godot/extension_list.cfg"] = "res://addons/feelbench/feelbench.gdextension\n";
    // The editor would otherwise import the tape as a table of translations.
    if (request.tape)
        files["tape.csv.import"] = "[remap]\n\nimporter=\"keep\"\n";
}

} // namespace

ExportTarget native_godot4_target() {
    return {
        .name = "godot4",
        .label = "Godot 4",
        .summary = "An addon that runs Feelbench's own simulation among your game's bodies, in a project that "
                   "plays this character on this level.",
        .runtime = "native/godot",
        .carries_level = true,
        .add_files = add_extension_files,
        .next_steps =
            "Open project.godot in Godot and press F5. While the game runs, it takes up each new export.\n"
            "For your own game, copy addons/feelbench, preset.json, character.glb and character.json "
            "into it, and add addons/feelbench/player.tscn to a scene. Agents that navigate need navigation.bin too.\n"
            "The addon is built for Linux and Windows on x86-64. For another platform, build "
            "addons/feelbench/source with CMake.",
        .kind = Runtime::native,
        .advice = "Choose the script runtime for Godot 4.3, or to ship to the web, a phone or macOS without "
                  "compiling. This one is built for Linux and Windows."};
}

} // namespace feelbench
