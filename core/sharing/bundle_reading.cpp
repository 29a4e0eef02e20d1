#include "core/animation/load_figure.h"
#include "core/io/counted.h"
#include "core/io/memory.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/levels/mesh_files.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"
#include "core/sharing/bundle.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace feelbench {
namespace {

std::optional<Spawn> read_take_start(const JsonFile& manifest, const Json& take, const std::string& key) {
    if (!take.contains("start"))
        return std::nullopt;
    const Json& start = take["start"];
    const auto fits = [](const Json& value) {
        return value.is_number() && std::abs(value.get<double>()) <= largest_value;
    };
    if (!start.is_array() || start.size() != 4 || !std::all_of(start.begin(), start.end(), fits))
        manifest.fail(key + ".start", "expected x, y, z and yaw, each within the limit of 1,000,000");
    return Spawn{{start[0].get<double>(), start[1].get<double>(), start[2].get<double>()}, start[3].get<double>()};
}

/// Those who unzip a bundle and zip its folder again leave everything one folder down.
void strip_outer_folder(std::vector<ZipFile>& files) {
    const std::string ending = fmt::format("/{}", bundle_manifest);
    const auto manifest = std::ranges::find_if(files, [&](const ZipFile& file) { return file.name.ends_with(ending); });
    if (manifest == files.end() || std::ranges::count(files, bundle_manifest, &ZipFile::name) > 0)
        return;
    const std::string folder = manifest->name.substr(0, manifest->name.size() - bundle_manifest.size());
    std::erase_if(files, [&](const ZipFile& file) { return !file.name.starts_with(folder); });
    for (ZipFile& file : files)
        file.name.erase(0, folder.size());
}

/// Removes a folder that this program made, unless it is kept.
struct MadeFolder {
    Path path;
    bool kept = false;

    ~MadeFolder() {
        if (std::error_code ignored; !kept)
            std::filesystem::remove_all(path, ignored);
    }
};

/// Calls a file that was unpacked by its place in the bundle.
std::string as_in_bundle(std::string text, const Path& folder, const std::string& source) {
    const std::string unpacked = to_text(folder / "");
    for (auto at = text.find(unpacked); at != std::string::npos; at = text.find(unpacked, at + source.size()))
        text.replace(at, unpacked.size(), at == 0 ? source + ": " : "");
    return text;
}

} // namespace

bool is_bundle_file(const Path& file) {
    return lowered(to_text(file.extension())) == bundle_extension;
}

Bundle::Bundle(std::string_view bytes, const std::string& source, Warnings& warnings)
    : source_(source), files_(read_zip(bytes, source, bundle_limit_mb)) {
    strip_outer_folder(files_);
    read_takes(warnings);
    has_pinned_ = find(bundle_pinned) != nullptr;
    for (const std::string_view name : {bundle_preset, bundle_pinned})
        if (name == bundle_preset || has_pinned_)
            parse_preset(JsonFile(text_of(name), place(name)), {}, warnings);
    JsonFile(text_of(bundle_level), place(bundle_level));
}

Bundle Bundle::read(const Path& file, Warnings& warnings) {
    return read_within_memory(file, [&] { return Bundle(read_bytes(file, bundle_limit_mb), to_text(file), warnings); });
}

const ZipFile* Bundle::find(std::string_view name) const {
    const auto found = std::ranges::find(files_, name, &ZipFile::name);
    return found == files_.end() ? nullptr : &*found;
}

std::string Bundle::place(std::string_view name) const {
    return fmt::format("{}: {}", source_, name);
}

std::string Bundle::text_of(std::string_view name) const {
    if (const ZipFile* file = find(name))
        return require_text(file->bytes, place(name));
    throw Error(fmt::format("{}: this is not a whole bundle, since it has no {}", source_, excerpt(name)));
}

void Bundle::read_takes(Warnings& warnings) {
    const JsonFile manifest(text_of(bundle_manifest), place(bundle_manifest));
    manifest.require_format(bundle_format, bundle_version);
    const Json takes = manifest.root().value("takes", Json::array());
    if (!takes.is_array())
        manifest.fail("takes", "expected a list, but it is " + describe_json(takes));
    for (const Json& take : takes) {
        const std::string key = fmt::format("takes.{}", takes_.size());
        if (!take.contains("file") || !take["file"].is_string())
            manifest.fail(key + ".file", "expected the name of a file in the bundle");
        const auto name = take["file"].get<std::string>();
        if (std::ranges::count(takes_, name, &BundleTake::name) > 0)
            manifest.fail(key + ".file", "it is listed twice");
        takes_.push_back(
            {name, parse_tape(text_of(name), place(name), warnings), read_take_start(manifest, take, key)});
    }
}

bool Bundle::is_unpacked_in(const Path& folder) const {
    return std::ranges::all_of(files_, [&](const ZipFile& file) {
        std::error_code ignored;
        const Path path = folder / to_path(file.name);
        return std::filesystem::file_size(path, ignored) == file.bytes.size() &&
               read_bytes(path, bundle_limit_mb) == file.bytes;
    });
}

void Bundle::write_into(const Path& folder) const {
    const Path inside = resolved(folder);
    for (const ZipFile& file : files_) {
        const Path path = resolved(inside / to_path(file.name));
        if (std::ranges::mismatch(inside, path).in1 != inside.end())
            throw Error(fmt::format("{}: the name \"{}\" leads out of the bundle", source_, excerpt(file.name)));
        if (std::error_code ignored; std::filesystem::exists(path, ignored))
            throw Error(fmt::format("{}: on this system, another of its files has the same name", place(file.name)));
        write_under(inside, file);
    }
}

Path Bundle::unpack(const Path& parent, std::string_view name) const {
    make_folder(parent);
    // A name of dots alone would be `parent` or its parent.
    const std::string stem(name.find_first_not_of(". ") == std::string_view::npos ? "bundle" : name);
    for (int copy = 1;; ++copy) {
        Path folder = parent / to_path(copy == 1 ? stem : fmt::format("{} {}", stem, copy));
        std::error_code cause;
        if (std::filesystem::create_directory(folder, cause)) {
            MadeFolder made{folder};
            write_into(folder);
            made.kept = true;
            return folder;
        }
        if (cause && cause != std::errc::file_exists)
            throw Error(fmt::format("{}: the folder cannot be made: {}", to_text(folder), cause.message()));
        if (is_unpacked_in(folder))
            return folder;
    }
}

std::string Bundle::check(Warnings& warnings) const {
    std::error_code no_folder;
    const Path temporary = std::filesystem::temp_directory_path(no_folder);
    if (no_folder)
        throw Error(fmt::format("{}: there is no temporary folder to unpack it in: {}", source_, no_folder.message()));
    const MadeFolder made{resolved(unpack(temporary, fmt::format("feelbench-{:x}", std::random_device()())))};
    const Path& folder = made.path;
    const auto require_inside = [&](const Path& file, std::string_view named_by) {
        const Path real = resolved(file);
        if (std::ranges::mismatch(folder, real).in1 != folder.end() && !is_built_in(file))
            throw Error(fmt::format("{}: it names {}, which is not in the bundle", place(named_by), to_text(file)));
    };
    Warnings found;
    try {
        const Level level = read_level(folder / bundle_level, found);
        for (const Path& mesh : mesh_files(level)) {
            require_inside(mesh, bundle_level);
            std::ranges::copy(load_model(mesh)->warnings, std::back_inserter(found));
        }
        const World world(level);
        for (const std::string_view name : {bundle_preset, bundle_pinned}) {
            if (!find(name))
                continue;
            Warnings shown_already;
            const Preset preset = read_preset(folder / name, shown_already);
            if (preset.model.file.empty())
                continue;
            require_inside(built_in_models.find(preset.model.file, folder), name);
            for (const std::string& clip_file : preset.model.clip_file_list())
                require_inside(folder / to_path(clip_file), name);
            std::ranges::copy(load_animated_model(preset.model, folder)->warnings, std::back_inserter(found));
        }
        for (const std::string& warning : std::set(found.begin(), found.end()))
            warnings.push_back(as_in_bundle(warning, folder, source_));
        return fmt::format("a bundle of {}, a level of {}, and {}", counted(has_pinned_ ? 2 : 1, "preset"),
                           counted(world.level().solids.size(), "solid"), counted(takes_.size(), "take"));
    } catch (const Error& error) {
        throw Error(as_in_bundle(error.what(), folder, source_));
    }
}

} // namespace feelbench
