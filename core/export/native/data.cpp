#include "core/export/native/data.h"

#include "core/export/runtime_files.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/levels/navigation_cache.h"
#include "core/levels/world.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

Path native_folder() {
    return data_folder() / "native";
}

/// The same input with every row on a tick, so that a runtime needs none of the rules for rows between ticks.
Tape on_ticks(const Tape& tape, const Preset& preset) {
    Tape ticks;
    Input input;
    const std::int64_t count = tape.tick_count(preset.tick_rate);
    for (std::int64_t tick = 0; tick < count; ++tick) {
        const double time = static_cast<double>(tick) / preset.tick_rate;
        input = tape.tick_input(time, preset.dt(), input);
        if (ticks.rows.empty() || ticks.rows.back().input != input)
            ticks.rows.push_back({time, input});
    }
    ticks.rows.push_back({static_cast<double>(count) / preset.tick_rate, input});
    return ticks;
}

/// Adds the headers of glm and nlohmann-json that `text` includes, and those that they include.
void add_included_headers(const Path& folder, const std::string& text, ExportFiles& headers) {
    const Path root = native_folder() / "source";
    for (auto at = text.find("include "); at != std::string::npos; at = text.find("include ", at + 1)) {
        const auto open = at + 8;
        const auto close = text.find_first_of(">\"\n", open + 1);
        if (close == std::string::npos || text[close] == '\n' || (text[open] != '<' && text[open] != '"'))
            continue;
        const Path named = to_path(text.substr(open + 1, close - open - 1));
        const Path file = (text[open] == '"' ? folder / named : named).lexically_normal();
        const std::string name = file.generic_string();
        if ((!name.starts_with("glm/") && !name.starts_with("nlohmann/")) || headers.contains(name) ||
            !std::filesystem::exists(root / file))
            continue;
        add_included_headers(file.parent_path(), headers[name] = read_bytes(root / file, 16), headers);
    }
}

} // namespace

void add_native_data(const ExportRequest& request, Export& made) {
    made.files["level.bin"] = level_bytes(*request.world);
    made.files["level.glb"] = level_glb(*request.world);
    paths::GroupNavigation navigation;
    request.world->navigation().get(request.preset, navigation);
    made.files["navigation.bin"] = paths::write_navigation(navigation);
    add_character_files(request.preset, made);
    if (request.tape)
        made.files["tape.csv"] = tape_text(on_ticks(*request.tape, request.preset));
}

ExportFiles kernel_source(std::string_view prefix) {
    // Gathered once, since the live link exports on every edit.
    static const ExportFiles source = [] {
        ExportFiles files = files_below(native_folder() / "source" / "kernel", "core/kernel/");
        ExportFiles headers;
        for (const auto& [name, text] : files)
            add_included_headers({}, text, headers);
        for (auto& [name, text] : headers)
            files["third_party/" + name] = std::move(text);
        files.merge(runtime_files("native/kernel"));
        return files;
    }();
    ExportFiles placed;
    for (const auto& [name, text] : source)
        placed[std::string(prefix) + name] = text;
    return placed;
}

ExportFiles native_binaries(std::string_view engine, std::string_view prefix) {
    const Path folder = native_folder() / engine;
    ExportFiles files = std::filesystem::exists(folder) ? files_below(folder, prefix) : ExportFiles();
    if (files.empty())
        throw Error(fmt::format("{}: this build of Feelbench lacks the native runtime; run ./dev build runtimes, or "
                                "export the script runtime",
                                to_text(folder)));
    return files;
}

std::string example_file(std::string_view name) {
    return read_text(native_folder() / "source" / "c" / name, 1);
}

std::string native_licence() {
    return read_text(runtime_path("native/kernel/LICENSE.txt"), 1);
}

} // namespace feelbench
