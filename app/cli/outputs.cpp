#include "app/cli/outputs.h"

#include "core/animation/load_figure.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench::cli {
namespace {

/// A pipe can be read only once, and holds nothing that a write could lose.
bool is_stored_file(const Path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(resolved(file), ignored);
}

/// A file that is missing or broken names nothing. If the command needs it, the command says so.
void if_readable(const std::function<void()>& look) {
    try {
        look();
    } catch (const Error&) {
        return;
    }
}

/// Whether `file` is one of a model's buffers, materials or textures.
bool is_part_of_model(const Path& file, const Path& model) {
    // Finding out means importing the model, which the usual outputs need not wait for.
    const Path extension = resolved(file).extension();
    if (extension == ".csv" || extension == ".json" || !is_model_file(model))
        return false;
    bool found = false;
    if_readable([&] {
        found = std::ranges::any_of(load_model(model)->sources,
                                    [&](const std::string& source) { return is_same_file(file, to_path(source)); });
    });
    return found;
}

} // namespace

ProtectedFiles::ProtectedFiles(const Arguments& arguments, const Preset& preset, OwnPreset own) {
    const Path preset_file = built_in_presets.find(arguments.text("PRESET"));
    if (own == OwnPreset::kept)
        entries_.push_back({preset_file, "the preset"});
    for (const std::string_view option : {"--tape", "--trace"})
        if (arguments.has(option))
            entries_.push_back({arguments.path(option), fmt::format("the file given to {}", option)});
    if (arguments.has("--level"))
        add_level(arguments.path("--level"), "the file given to --level");
    add_named_by(preset);
    if (Warnings shown_already; arguments.has("--set") && is_stored_file(preset_file))
        add_named_by(read_preset(preset_file, shown_already));
}

ProtectedFiles::ProtectedFiles(const Lesson& lesson) {
    entries_.push_back({lesson.folder / "solution.json", "the lesson's solution"});
    for (const Path& file : lesson.files)
        add_level(file, "one of the lesson's files");
    add_named_by(lesson.start);
}

void ProtectedFiles::add_named_by(const Preset& preset) {
    if_readable([&] { add_level(level_file_of(preset), "the preset's level"); });
    if (!preset.model.file.empty())
        entries_.push_back({preset.folder / to_path(preset.model.file), "the preset's model"});
    for (const std::string& name : preset.model.clip_file_list())
        entries_.push_back({preset.folder / to_path(name), "one of the preset's clip files"});
}

void ProtectedFiles::add_level(const Path& file, const std::string& role) {
    entries_.push_back({file, role});
    if (is_stored_file(file) && !is_model_file(file))
        if_readable([&] { add_meshes(file); });
}

/// Looks at the JSON alone, so that a mistake elsewhere in the level leaves its meshes protected.
void ProtectedFiles::add_meshes(const Path& level_file) {
    const JsonFile json = JsonFile::read(level_file);
    if (!json.root().contains("solids"))
        return;
    std::set<std::string> names;
    for (const Json& solid : json.root()["solids"])
        if (solid.contains("file") && solid["file"].is_string())
            names.insert(solid["file"].get<std::string>());
    for (std::string name : names) {
        std::ranges::replace(name, '\\', '/');
        entries_.push_back({level_file.parent_path() / to_path(name), "one of the level's meshes"});
    }
}

void ProtectedFiles::require_not_among(const Path& file, std::string_view option) const {
    if (file == "-" || !is_stored_file(file))
        return;
    if (is_built_in(file))
        throw Error(fmt::format("{}: built-in files are never overwritten; give {} another", to_text(file), option));
    const auto refuse = [&](std::string_view what) {
        throw Error(fmt::format("{}: {} would overwrite {}; give it another path", to_text(file), option, what));
    };
    for (const Entry& entry : entries_)
        if (is_same_file(file, entry.file))
            refuse(entry.role);
    for (const Entry& entry : entries_)
        if (is_part_of_model(file, entry.file))
            refuse("a part of " + to_text(entry.file));
}

Path ProtectedFiles::output(const Arguments& arguments, std::string_view option) const {
    Path file = arguments.path(option);
    require_not_among(file, option);
    return file;
}

} // namespace feelbench::cli
