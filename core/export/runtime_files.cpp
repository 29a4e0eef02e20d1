#include "core/export/runtime_files.h"

#include "core/io/built_ins.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {

Path runtime_path(std::string_view relative) {
    return data_folder() / "resources" / "runtimes" / to_path(relative);
}

ExportFiles files_below(const Path& root, std::string_view prefix) {
    ExportFiles files;
    std::error_code cause;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root, cause)) {
        if (!entry.is_regular_file())
            continue;
        std::string name = to_text(entry.path().lexically_relative(root));
        std::ranges::replace(name, '\\', '/');
        files[std::string(prefix) + name] = read_bytes(entry.path(), 64);
    }
    if (cause)
        throw Error(fmt::format("{}: cannot be read: {}", to_text(root), cause.message()));
    return files;
}

ExportFiles runtime_files(std::string_view folder, std::string_view prefix) {
    return files_below(runtime_path(folder), prefix);
}

ExportFiles three_project_files(std::string_view runtime, const std::string& import_entry) {
    ExportFiles files = runtime_files(fmt::format("{}/project", runtime));
    files.merge(runtime_files("three"));
    files["index.html"] = fill_template(files["index.html"], {{"import", import_entry}});
    return files;
}

std::string fill_template(std::string_view text, const std::map<std::string, std::string>& values) {
    std::string filled;
    for (auto open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
        const auto close = text.find("}}", open);
        const auto value = values.find(std::string(text.substr(open + 2, close - open - 2)));
        const bool known = close != std::string_view::npos && value != values.end();
        filled.append(text.substr(0, open)).append(known ? value->second : "{");
        text.remove_prefix(known ? close + 2 : open + 1);
    }
    return filled.append(text);
}

std::string digest_of(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const unsigned char byte : bytes)
        if (byte != '\r')
            hash = (hash ^ byte) * 0x100000001b3U;
    return fmt::format("{:016x}", hash);
}

std::string godot_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text)
        quoted.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
    return quoted + '"';
}

std::string title_of(const Preset& preset) {
    std::string title = preset.name;
    std::ranges::replace_if(
        title, [](unsigned char c) { return c < 0x20 || c == 0x7f; }, ' ');
    return trimmed(title).empty() ? "Feelbench preset" : std::string(trimmed(title));
}

} // namespace feelbench
