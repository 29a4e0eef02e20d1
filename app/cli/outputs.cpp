#include "app/cli/outputs.h"

#include "core/io/built_ins.h"
#include "core/lessons/lesson_files_in_use.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench::cli {

ProtectedFiles::ProtectedFiles(const Arguments& arguments, const Preset& preset, OwnPreset own) {
    const Path preset_file = built_in_presets.find(arguments.text("PRESET"));
    if (own == OwnPreset::kept)
        add(preset_file, "the preset");
    for (const std::string_view option : {"--tape", "--trace"})
        if (arguments.has(option))
            add(arguments.path(option), fmt::format("the file given to {}", option));
    if (arguments.has("--level"))
        add_level(arguments.path("--level"), "the file given to --level");
    add_named_by(preset);
    if (Warnings shown_already; arguments.has("--set") && is_stored_file(preset_file))
        add_named_by(read_preset(preset_file, shown_already));
}

ProtectedFiles::ProtectedFiles(const Lesson& lesson) {
    add_lesson_files(lesson, *this);
}

Path ProtectedFiles::output(const Arguments& arguments, std::string_view option) const {
    Path file = arguments.path(option);
    require_not_among(file, option);
    return file;
}

} // namespace feelbench::cli
