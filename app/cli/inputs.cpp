#include "app/cli/inputs.h"

#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

void override_with(Preset& preset, std::string_view option, const std::string& setting) {
    try {
        apply_setting(preset, setting);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", option, error.what()));
    }
}

/// A path that was typed starts from the working folder, while those in a preset start from the preset's.
void rebase_typed_path(std::string& path_or_name, const std::string& saved, const Path& folder) {
    if (path_or_name != saved && path_or_name.find_first_of("/\\.") != std::string::npos)
        path_or_name = rebased(path_or_name, {}, folder);
}

Path level_named_by(const Preset& preset, const std::string& source) {
    try {
        return level_file_of(preset);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: level: {}", source, error.what()));
    }
}

/// A setting that another parameter makes irrelevant would otherwise seem to be ignored.
void warn_of_unused_settings(Preset& preset, const std::vector<std::string>& settings, Warnings& warnings) {
    const ParamTable table = parameters(preset);
    for (const std::string_view setting : settings)
        if (const Param& param = table.at(trimmed(setting.substr(0, setting.find('=')))); !param.applies)
            warnings.push_back(fmt::format("--set: {} has no effect with this preset's other settings", param.key));
}

} // namespace

Preset preset_from(const Arguments& arguments) {
    Warnings warnings;
    Preset preset = load_preset(arguments.text("PRESET"), warnings);
    warn(warnings);
    const Preset saved = preset;
    for (const std::string& setting : arguments.texts("--set"))
        override_with(preset, "--set", setting);
    if (arguments.has("--rate"))
        override_with(preset, "--rate", "tick_rate=" + arguments.text("--rate"));
    rebase_typed_path(preset.level, saved.level, preset.folder);
    rebase_typed_path(preset.model.file, saved.model.file, preset.folder);
    warn_of_unused_settings(preset, arguments.texts("--set"), warnings);
    warn(warnings);
    return preset;
}

Preset stable_preset_from(const Arguments& arguments) {
    Preset preset = preset_from(arguments);
    if (const auto fault = find_divergence(preset))
        throw Error(fmt::format("{}: {}: {}", arguments.text("PRESET"), fault->key, fault->cause));
    return preset;
}

Level level_from(const Arguments& arguments, const Preset& preset) {
    Warnings warnings;
    const Path file = arguments.has("--level") ? built_in_levels.find(arguments.text("--level"))
                                               : level_named_by(preset, arguments.text("PRESET"));
    Level level = read_level(file, warnings);
    warn(warnings);
    return level;
}

Tape tape_from(const Arguments& arguments) {
    Warnings warnings;
    Tape tape = read_tape(built_in_tapes.find(arguments.text("--tape")), warnings);
    warn(warnings);
    return tape;
}

} // namespace feelbench::cli
