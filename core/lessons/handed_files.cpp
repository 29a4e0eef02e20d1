#include "core/lessons/handed_files.h"

#include "core/io/memory.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/io/zip.h"

#include <fmt/format.h>

#include <chrono>

namespace feelbench {
namespace {

constexpr std::size_t class_zip_limit_mb = 1024;
constexpr std::size_t class_unpacked_limit_mb = 4096;
constexpr std::size_t inner_zip_limit_mb = 128;
constexpr std::size_t inner_entry_limit = 2000;
constexpr int zip_depth_limit = 3;
constexpr std::size_t path_depth_limit = 64;

bool is_hidden_name(const std::string& name) {
    const std::string lower = lowered(name);
    return lower.starts_with('.') || lower.starts_with("~$") || lower == "__macosx" || lower == "thumbs.db" ||
           lower == "desktop.ini";
}

bool has_extension(const HandedFile& file, std::string_view extension) {
    return lowered(file.parts.back()).ends_with(extension);
}

std::optional<Timestamp> modified_time(const Path& file) {
    using namespace std::chrono;
    std::error_code failure;
    const auto time = std::filesystem::last_write_time(file, failure);
    if (failure)
        return std::nullopt;
    return floor<seconds>(file_clock::to_sys(time)).time_since_epoch().count();
}

class HandedFileFinder {
public:
    /// Two paths may each hold a file of the same name, so with several, the names start with them.
    explicit HandedFileFinder(bool several_paths) : several_paths_(several_paths) {}

    std::vector<HandedFile> found;

    void add_path(const Path& path) {
        if (std::error_code ignored; !std::filesystem::exists(std::filesystem::symlink_status(path, ignored)))
            throw Error(fmt::format("{}: no such file or folder", to_text(path)));
        std::string name = to_text(path);
        while (name.size() > 1 && name.ends_with('/'))
            name.pop_back();
        const auto first = std::ssize(found);
        add_from_disk({.parts = {name}, .name = name, .on_disk = path});
        std::ranges::stable_sort(found.begin() + first, found.end(), {}, &HandedFile::parts);
    }

    void add_zip_in_memory(std::string_view bytes, const std::string& name) {
        add_zip({.parts = {name}, .name = name}, bytes, 1);
        std::ranges::stable_sort(found, {}, &HandedFile::parts);
    }

private:
    HandedFile child_of(const HandedFile& folder, const std::string& name) const {
        HandedFile child{.parts = folder.parts, .on_disk = folder.on_disk};
        child.name = folder.parts.size() == 1 && !several_paths_ ? name : folder.name + "/" + name;
        child.parts.push_back(name);
        child.kind = has_extension(child, ".csv") ? HandedFile::Kind::table : HandedFile::Kind::file;
        return child;
    }

    void add_as_folder(HandedFile folder) {
        folder.kind = HandedFile::Kind::folder;
        found.push_back(std::move(folder));
    }

    void require_within_total(const HandedFile& file) const {
        if (unpacked_ > class_unpacked_limit_mb << 20U)
            throw Error(fmt::format("{}: it unpacks to more than the limit of {} MB", to_text(file.on_disk),
                                    class_unpacked_limit_mb));
    }

    /// One student's fault is theirs alone, but a path that was asked for must open.
    void add_or_note_problem(HandedFile file, bool must_open, const std::function<void()>& add) {
        const auto first = std::ssize(found);
        try {
            read_within_memory(to_path(file.name), add);
        } catch (const Error& error) {
            require_within_total(file);
            if (must_open)
                throw;
            found.erase(found.begin() + first, found.end());
            file.kind = HandedFile::Kind::file;
            file.hand_in = {.problem = error.what()};
            found.push_back(std::move(file));
        }
    }

    void add_bytes(HandedFile file, std::string_view bytes) {
        file.hand_in = parse_hand_in(bytes, file.name, file.on_disk.parent_path());
        if (!file.hand_in.preset && !has_extension(file, ".json") && !trimmed(bytes.substr(0, 99)).starts_with('{'))
            file.hand_in.problem = fmt::format("{}: not a hand-in, which is a .json file", file.name);
        if (has_extension(file, ".txt")) {
            file.first_line = decode_text(bytes.substr(0, 400));
            file.first_line.resize(std::min(file.first_line.find('\n'), file.first_line.size()));
        }
        found.push_back(std::move(file));
    }

    void add_from_disk(HandedFile file) {
        namespace fs = std::filesystem;
        std::error_code ignored;
        const bool asked_for = file.parts.size() == 1;
        const Path path = file.on_disk;
        file.modified = modified_time(path);
        // A link to a folder could lead round in a circle, so it gets a row that says what it is.
        if (fs::is_directory(path, ignored) && (asked_for || !fs::is_symlink(path, ignored))) {
            add_or_note_problem(file, asked_for, [&] { add_folder(file); });
        } else if (file.kind == HandedFile::Kind::table) {
            found.push_back(std::move(file));
        } else if (!fs::is_regular_file(path, ignored)) {
            file.hand_in = read_hand_in(path, file.name);
            found.push_back(std::move(file));
        } else if (has_extension(file, ".zip")) {
            add_or_note_problem(file, asked_for && !several_paths_,
                                [&] { add_zip(file, read_bytes(path, class_zip_limit_mb), 1); });
        } else {
            add_or_note_problem(file, false, [&] { add_bytes(file, read_bytes(path, hand_in_limit_mb)); });
        }
    }

    void add_folder(const HandedFile& folder) {
        add_as_folder(folder);
        std::error_code failure;
        for (std::filesystem::directory_iterator entry(folder.on_disk, failure), end; !failure && entry != end;
             entry.increment(failure)) {
            HandedFile child = child_of(folder, decode_text(to_text(entry->path().filename())));
            child.on_disk = entry->path();
            if (!is_hidden_name(child.parts.back()))
                add_from_disk(std::move(child));
        }
        if (failure)
            throw Error(fmt::format("{}: cannot be read: {}", to_text(folder.on_disk), failure.message()));
    }

    /// Nothing for what is hidden, or is in a hidden folder.
    std::optional<HandedFile> entry_in(const HandedFile& zip, std::string_view name) const {
        HandedFile file = zip;
        for (std::size_t end = 0; !name.empty(); name.remove_prefix(std::min(end + 1, name.size()))) {
            // What is deeper than the limit is taken as one long name.
            end = file.parts.size() < path_depth_limit ? std::min(name.find('/'), name.size()) : name.size();
            const std::string part(name.substr(0, end));
            if (part.empty() || part == "." || part == "..")
                continue;
            if (is_hidden_name(part))
                return std::nullopt;
            file = child_of(file, part);
        }
        return file.parts == zip.parts ? std::nullopt : std::optional(file);
    }

    void add_zip(const HandedFile& zip, std::string_view bytes, int depth) {
        if (depth > zip_depth_limit)
            throw Error(fmt::format("{}: zip files within each other pass the limit of {}", zip.name, zip_depth_limit));
        const ZipReader reader(bytes, zip.name);
        add_as_folder(zip);
        const std::size_t first = found.size();
        const std::size_t unpacked_before = unpacked_;
        for (std::size_t index = 0; index < reader.entries().size(); ++index) {
            const ZipReader::Entry& entry = reader.entries()[index];
            std::optional<HandedFile> file = entry_in(zip, entry.name);
            if (!file)
                continue;
            // A site knows when a student's zip file came, and the dates within it are the student's.
            file->modified = depth == 1 ? entry.modified : zip.modified;
            if (entry.name.ends_with('/'))
                add_as_folder(*file);
            else if (file->kind == HandedFile::Kind::table)
                found.push_back(*file);
            else
                add_or_note_problem(*file, false, [&] { add_entry(*file, reader, index, depth); });
            if (depth > 1 &&
                (found.size() - first > inner_entry_limit || unpacked_ - unpacked_before > inner_zip_limit_mb << 20U))
                throw Error(fmt::format("{}: it passes the limit of {} files or {} MB for a zip file within another",
                                        zip.name, inner_entry_limit, inner_zip_limit_mb));
        }
    }

    void add_entry(const HandedFile& file, const ZipReader& reader, std::size_t index, int depth) {
        const bool is_archive = has_extension(file, ".zip");
        const std::size_t limit_mb = is_archive ? inner_zip_limit_mb : hand_in_limit_mb;
        // One that is refused may have cost its whole limit.
        unpacked_ += limit_mb << 20U;
        const std::string bytes = reader.unpack(index, limit_mb);
        unpacked_ -= (limit_mb << 20U) - bytes.size();
        require_within_total(file);
        is_archive ? add_zip(file, bytes, depth + 1) : add_bytes(file, bytes);
    }

    bool several_paths_;
    std::size_t unpacked_ = 0;
};

} // namespace

std::vector<HandedFile> find_handed_files(std::span<const Path> paths) {
    HandedFileFinder finder(paths.size() > 1);
    for (const Path& path : paths)
        finder.add_path(path);
    return std::move(finder.found);
}

std::vector<HandedFile> handed_files_in_zip(std::string_view bytes, const std::string& name) {
    HandedFileFinder finder(false);
    finder.add_zip_in_memory(bytes, name);
    return std::move(finder.found);
}

void leave_out(const Path& file, std::vector<HandedFile>& files) {
    std::erase_if(files, [&](const HandedFile& handed) { return is_same_file(handed.on_disk, file); });
}

void require_not_submitted(const Path& marks, std::span<const HandedFile> files) {
    for (const HandedFile& file : files)
        if (file.kind != HandedFile::Kind::table && is_same_file(marks, file.on_disk))
            throw Error(fmt::format("{}: this is one of the files being marked; save the marks under another name",
                                    to_text(marks)));
}

} // namespace feelbench
