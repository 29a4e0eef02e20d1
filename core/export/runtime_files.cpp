#include "core/export/runtime_files.h"

#include "core/io/built_ins.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {

Path runtime_path(std::string_view relative) {
    return data_folder() / "resources" / "runtimes" / to_path(relative);
}

ExportFiles runtime_files(std::string_view folder) {
    const Path root = runtime_path(folder);
    ExportFiles files;
    std::error_code cause;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root, cause)) {
        if (!entry.is_regular_file())
            continue;
        std::string name = to_text(entry.path().lexically_relative(root));
        std::ranges::replace(name, '\\', '/');
        files[name] = read_text(entry.path(), 16);
    }
    if (cause)
        throw Error(fmt::format("{}: cannot be read: {}", to_text(root), cause.message()));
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

std::string title_of(const Preset& preset) {
    std::string title = preset.name;
    std::ranges::replace_if(
        title, [](unsigned char c) { return c < 0x20 || c == 0x7f; }, ' ');
    return trimmed(title).empty() ? "Feelbench preset" : std::string(trimmed(title));
}

} // namespace feelbench
