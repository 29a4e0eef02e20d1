#include "core/animation/load_figure.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/levels/mesh_files.h"
#include "core/runs/preset_file.h"
#include "core/sharing/bundle.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace feelbench {
namespace {

/// Gathers models with their buffers, materials and textures, laid out so that each finds its own on any machine.
/// Models of one folder stay together, so a texture that they share is stored once.
class ModelPacker {
public:
    explicit ModelPacker(Warnings& warnings) : warnings_(warnings) {}

    void add(const Path& model) {
        const Path folder = resolved(model.parent_path());
        Group& group = groups_.try_emplace(folder, Group{.number = groups_.size() + 1}).first->second;
        if (!group.models.insert(model.filename()).second)
            return;
        const auto loaded = load_model(model); // first, for its refusals
        // The "." marks what the model names from its own folder, as against by a whole path.
        const Path marked = folder / ".";
        const Model read = ImportProgram::installed().import(marked / model.filename());
        for (const std::string& warning : loaded->warnings)
            warnings_.push_back(warning);
        group.files[model.filename()] = model;
        for (const std::string& source : read.sources) {
            const Path file = to_path(source);
            if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
                continue;
            const bool relative = std::ranges::mismatch(marked, file).in1 == marked.end();
            // What is not at its whole path is looked for beside the model.
            const Path place = relative ? file.lexically_relative(marked).lexically_normal() : file.filename();
            const auto levels_up = std::ranges::count(place, "..");
            group.depth = std::max(group.depth, levels_up);
            if (const Path& first = group.files.try_emplace(place, file).first->second; !is_same_file(first, file))
                throw Error(fmt::format("{}: it cannot be bundled, since {} and {} have one name; rename one of them",
                                        to_text(model), to_text(first), source));
            if (!relative || levels_up > 1)
                warnings_.push_back(fmt::format("{}: the bundle also holds {}, which it names", to_text(model),
                                                to_text(file.lexically_normal())));
        }
    }

    /// Call these once every model has been added.
    std::string name_of(const Path& model) const {
        return groups_.at(resolved(model.parent_path())).name_of(model.filename());
    }
    void append_to(std::vector<ZipFile>& files) const {
        std::size_t total = 0;
        for (const auto& [folder, group] : groups_)
            for (const auto& [place, file] : group.files) {
                total +=
                    files.emplace_back(ZipFile{group.name_of(place), read_bytes(file, bundle_limit_mb)}).bytes.size();
                if (total > bundle_limit_mb << 20U)
                    throw Error(fmt::format("{}: with it, the bundle passes the limit of 1 GB", to_text(file)));
            }
    }

private:
    struct Group {
        std::size_t number = 0;
        std::ptrdiff_t depth = 0; ///< how many folders a file's path climbs, at most
        std::set<Path> models;
        std::map<Path, Path> files; ///< by their places from the models' folder

        std::string name_of(const Path& place) const {
            Path name = Path("models") / std::to_string(number);
            for (std::ptrdiff_t level = 0; level < depth; ++level)
                name /= "in";
            std::string text = to_text((name / place).lexically_normal());
            std::ranges::replace(text, '\\', '/');
            return text;
        }
    };

    Warnings& warnings_;
    std::map<Path, Group> groups_;
};

/// Replaces each of the preset's model files with what `rename` gives. A built-in model goes by its name.
void rename_models(Preset& preset, const std::function<std::string(const Path&)>& rename) {
    ModelParams& model = preset.model;
    if (model.file.empty()) {
        model.clip_files.clear();
        return;
    }
    if (const Path file = built_in_models.find(model.file, preset.folder); file != built_in_models.file(model.file))
        model.file = rename(file);
    std::vector<std::string> clip_files = model.clip_file_list();
    for (std::string& name : clip_files)
        name = rename(preset.folder / to_path(name));
    model.set_clip_file_list(clip_files);
}

std::string packed_level(Level level, const ModelPacker& models) {
    for (Solid& solid : level.solids)
        if (solid.shape == Shape::mesh)
            solid.file = models.name_of(level.mesh_file(solid));
    level.folder.clear();
    const std::string text = level_text(level, {});
    return text.size() <= json_limit_mb << 20U ? text : Json::parse(text).dump();
}

/// A file's name that every system allows, and that `files` do not have in any case.
std::string take_file_name(std::string stem, const std::vector<ZipFile>& files) {
    std::ranges::replace_if(
        stem, [](char letter) { return std::string_view("<>:\"/\\|?*\n").find(letter) != std::string_view::npos; },
        '_');
    std::string name = fmt::format("takes/{}.csv", stem);
    const auto is_taken = [&](const ZipFile& file) { return lowered(file.name) == lowered(name); };
    for (int copy = 2; std::ranges::any_of(files, is_taken); ++copy)
        name = fmt::format("takes/{} {}.csv", stem, copy);
    return name;
}

} // namespace

std::string bundle_bytes(SharedWork work, Warnings& warnings) {
    std::map<std::string_view, Preset> presets{{bundle_preset, work.preset}};
    if (work.pinned)
        presets[bundle_pinned] = *work.pinned;
    ModelPacker models(warnings);
    for (const Path& file : mesh_files(work.level))
        models.add(file);
    for (auto [name, copy] : presets)
        rename_models(copy, [&](const Path& file) {
            models.add(file);
            return to_text(file);
        });

    std::vector<ZipFile> files;
    for (auto& [name, preset] : presets) {
        rename_models(preset, [&](const Path& file) { return models.name_of(file); });
        preset.level = bundle_level;
        files.push_back({std::string(name), preset_text(preset)});
    }
    files.push_back({std::string(bundle_level), packed_level(std::move(work.level), models)});
    Json takes = Json::array();
    for (const auto& [name, tape, start] : work.takes) {
        files.push_back({take_file_name(name, files), tape_text(tape)});
        Json& take = takes.emplace_back(Json{{"file", files.back().name}});
        if (start)
            take["start"] = {start->position.x, start->position.y, start->position.z, start->yaw};
    }
    files.push_back({std::string(bundle_manifest),
                     json_text({{"format", bundle_format}, {"version", bundle_version}, {"takes", takes}})});
    models.append_to(files);

    std::string bytes = zip_bytes(files);
    Warnings shown_already;
    const Bundle must_open(bytes, "the bundle would not open", shown_already);
    return bytes;
}

} // namespace feelbench
