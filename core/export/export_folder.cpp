#include "core/export/export_folder.h"

#include "core/export/runtime_files.h"
#include "core/io/built_ins.h"
#include "core/io/json.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/io/text.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <list>
#include <regex>

namespace feelbench {
namespace {

namespace fs = std::filesystem;

using Digests = std::map<std::string, std::string>;

constexpr std::string_view manifest_format = "feelbench-export";

/// Empty if there is no such file.
std::string digest_on_disk(const Path& file) {
    std::error_code ignored;
    if (!fs::exists(file, ignored))
        return "";
    if (!fs::is_regular_file(file, ignored))
        throw Error(fmt::format("{}: this is in the way of an exported file; move it, or export to another folder",
                                to_text(file)));
    return digest_of(read_bytes(file, 4096));
}

bool stays_inside(const Path& relative) {
    return !relative.empty() && !relative.has_root_path() && std::ranges::count(relative, Path("..")) == 0;
}

/// With no manifest, or a damaged one, every file counts as the user's, which loses nothing.
Digests read_manifest(const Path& folder) {
    Digests digests;
    try {
        const JsonFile json = JsonFile::read(folder / export_manifest);
        json.require_format(manifest_format, 1);
        digests = json.root().at("files").get<Digests>();
    } catch (const std::exception&) {
        return {};
    }
    std::erase_if(digests, [](const auto& entry) { return !stays_inside(to_path(entry.first)); });
    return digests;
}

/// One file of this export or of the last, by its digests. An empty one stands for no file.
struct FileDigests {
    std::string exported;
    std::string found;
    std::string wanted;

    bool is_changed() const { return !found.empty() && found != wanted && found != exported; }
};

std::map<std::string, FileDigests> compare_with_disk(const Path& folder, const ExportFiles& files) {
    std::map<std::string, FileDigests> entries;
    for (const auto& [name, digest] : read_manifest(folder))
        entries[name].exported = digest;
    for (const auto& [name, bytes] : files)
        entries[name].wanted = digest_of(bytes);
    for (auto& [name, entry] : entries)
        entry.found = digest_on_disk(resolved(folder) / to_path(name));
    return entries;
}

std::vector<std::string> changed_among(const std::map<std::string, FileDigests>& entries) {
    std::vector<std::string> names;
    for (const auto& [name, entry] : entries)
        if (entry.is_changed())
            names.push_back(name);
    return names;
}

/// Feelbench 1.0's level script skips a solid that is a `copy` without a word, and never names that field.
bool loses_copies(const Path& folder, const std::string& kept, const ExportFiles& files) {
    const auto scene = files.find("scene.json");
    return (kept == "demo/level.gd" || kept == "demo/level.js") && files.contains(kept) && scene != files.end() &&
           scene->second.find(R"("copy":)") != std::string::npos &&
           !std::regex_search(read_bytes(folder / to_path(kept), 4096), std::regex(R"(\bcopy\b(?!\())"));
}

void remove_stale(const Path& folder, const Path& name) {
    std::error_code cause;
    if (fs::remove(folder / name, cause); cause)
        throw Error(fmt::format("{}: cannot be removed: {}", to_text(folder / name), cause.message()));
    // Removing a folder fails unless it is empty.
    for (Path parent = name.parent_path(); !parent.empty(); parent = parent.parent_path())
        if (!fs::is_symlink(folder / parent, cause))
            fs::remove(folder / parent, cause);
}

void check_folder(const Path& folder) {
    std::error_code ignored;
    if (folder.empty())
        throw Error("the export needs a folder to go to");
    if (fs::exists(folder, ignored) && !fs::is_directory(folder, ignored))
        throw Error(fmt::format("{}: this is a file, and an export needs a folder", to_text(folder)));
    if (is_built_in(folder / "preset.json"))
        throw Error(fmt::format("{}: this folder holds Feelbench's own files; export to another", to_text(folder)));
}

} // namespace

std::vector<std::string> changed_files(const Path& folder, const ExportFiles& files) {
    check_folder(folder);
    return changed_among(compare_with_disk(folder, files));
}

WrittenExport write_export(const Path& folder, const ExportFiles& files, ChangedFiles changed) {
    check_folder(folder);
    const auto entries = compare_with_disk(folder, files);
    if (const auto names = changed_among(entries); changed == ChangedFiles::refuse && !names.empty())
        throw Error(fmt::format("{}: nothing was written, since these files hold changes that no export made: {}",
                                to_text(folder), fmt::join(names, ", ")));

    WrittenExport result;
    Digests digests;
    std::list<OutputFile> drafts;
    std::vector<Path> stale;
    const auto draft = [&](const Path& file, std::string_view bytes) {
        make_folder(file.parent_path());
        drafts.emplace_back(file).write(bytes);
        drafts.back().flush();
    };
    for (const auto& [name, entry] : entries) {
        const bool kept = changed == ChangedFiles::keep && entry.is_changed();
        if (!entry.wanted.empty())
            digests[name] = entry.wanted;
        if (kept) {
            result.kept.push_back(name);
            if (entry.wanted != entry.exported)
                result.outdated.push_back(name);
            if (loses_copies(folder, name, files))
                result.warning = fmt::format(
                    "Your {} does not read the 'copy' field of scene.json, so a model that is placed many times will "
                    "appear only once. Overwrite that file, or export to an empty folder and merge the two.",
                    name);
        } else if (entry.wanted.empty()) {
            stale.push_back(to_path(name));
        } else if (entry.found != entry.wanted) {
            draft(folder / to_path(name), files.at(name));
            result.written.push_back(name);
        }
    }
    draft(folder / export_manifest, json_text({{"format", manifest_format}, {"version", 1}, {"files", digests}}));
    for (OutputFile& file : drafts)
        file.commit();
    for (const Path& name : stale)
        remove_stale(folder, name);
    return result;
}

} // namespace feelbench
