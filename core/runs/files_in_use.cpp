#include "core/runs/files_in_use.h"

#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/levels/mesh_files.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

constexpr auto mesh_role = "one of the level's meshes";

/// A file that is missing or broken names nothing. Whoever needs it says so.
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

bool is_stored_file(const Path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(resolved(file), ignored);
}

void FilesInUse::add(const Path& file, std::string role) {
    if (!file.empty())
        entries_.push_back({file, std::move(role)});
}

void FilesInUse::add_level(const Path& file, std::string role) {
    add(file, std::move(role));
    if (is_stored_file(file) && !is_model_file(file))
        if_readable([&] { add_meshes_in(file); });
}

void FilesInUse::add_meshes(const Level& level) {
    for (const Path& file : mesh_files(level))
        add(file, mesh_role);
}

/// Looks at the JSON alone, so that a mistake elsewhere in the level leaves its meshes protected.
void FilesInUse::add_meshes_in(const Path& level_file) {
    const JsonFile json = JsonFile::read(level_file);
    if (!json.root().contains("solids"))
        return;
    std::set<std::string> names;
    for (const Json& solid : json.root()["solids"])
        if (solid.contains("file") && solid["file"].is_string())
            names.insert(solid["file"].get<std::string>());
    for (std::string name : names) {
        std::ranges::replace(name, '\\', '/');
        add(level_file.parent_path() / to_path(name), mesh_role);
    }
}

void FilesInUse::add_character(const Preset& preset) {
    if (!preset.model.file.empty())
        add(preset.folder / to_path(preset.model.file), "the preset's model");
    for (const std::string& name : preset.model.clip_file_list())
        add(preset.folder / to_path(name), "one of the preset's clip files");
}

void FilesInUse::add_named_by(const Preset& preset) {
    if_readable([&] { add_level(level_file_of(preset), "the preset's level"); });
    add_character(preset);
}

std::optional<std::string> FilesInUse::role_of(const Path& file) const {
    if (!is_stored_file(file))
        return std::nullopt;
    for (const Entry& entry : entries_)
        if (is_same_file(file, entry.file))
            return entry.role;
    for (const Entry& entry : entries_)
        if (is_part_of_model(file, entry.file))
            return "a part of " + to_text(entry.file);
    return std::nullopt;
}

void FilesInUse::require_not_among(const Path& file, std::string_view option) const {
    if (file == "-" || !is_stored_file(file))
        return;
    if (is_built_in(file))
        throw Error(fmt::format("{}: built-in files are never overwritten; give {} another", to_text(file), option));
    if (const auto role = role_of(file))
        throw Error(fmt::format("{}: {} would overwrite {}; give it another path", to_text(file), option, *role));
}

} // namespace feelbench
