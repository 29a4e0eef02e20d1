#include "core/export/godot3_source.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"

namespace feelbench {
namespace {

constexpr std::string_view godot_steps =
    "Open project.godot in Godot and press F5. While the game runs, it takes up each new export of the preset.\n"
    "For your own game, copy addons/feelbench and preset.json into it, and add addons/feelbench/player.tscn to a "
    "scene.\n"
    "It sets your game's physics rate to the preset's, unless you turn off sets_tick_rate. Turn on physics "
    "interpolation in the project's settings, or it will judder on a faster screen.\n"
    "When you ship, add *.json to the export's filter for non-resource files.";

void add_godot_project(const ExportRequest& request, ExportFiles project, ExportFiles& files) {
    std::string& settings = project.at("project.godot");
    settings = fill_template(settings, {{"name", godot_string(title_of(request.preset))}});
    files.merge(project);
}

void add_godot4_files(const ExportRequest& request, ExportFiles& files) {
    add_godot_project(request, runtime_files("script/godot/project"), files);
    // The editor would otherwise import the tape as a table of translations.
    if (request.tape)
        files["tape.csv.import"] = "[remap]\n\nimporter=\"keep\"\n";
}

void add_godot3_files(const ExportRequest& request, ExportFiles& files) {
    // Derived once, since the live link exports on every edit.
    static const ExportFiles project = [] {
        ExportFiles own = runtime_files("script/godot/godot3");
        own.merge(for_godot3(runtime_files("script/godot/project")));
        return own;
    }();
    add_godot_project(request, project, files);
}

} // namespace

ExportTarget godot4_target() {
    return {.name = "godot4",
            .label = "Godot 4",
            .summary = "An addon with character, camera and agent nodes, in a project that plays this level.",
            .runtime = "script/godot",
            .carries_level = true,
            .add_files = add_godot4_files,
            .next_steps = godot_steps};
}

ExportTarget godot3_target() {
    ExportTarget target = godot4_target();
    target.name = "godot3";
    target.label = "Godot 3";
    target.add_files = add_godot3_files;
    target.advice = "Godot 3 cannot load the native runtime.";
    return target;
}

} // namespace feelbench
