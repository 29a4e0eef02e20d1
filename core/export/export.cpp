#include "core/export/export.h"

#include "core/export/coverage.h"
#include "core/export/native/data.h"
#include "core/export/scene_file.h"
#include "core/export/targets.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"

#include <fmt/ranges.h>

namespace feelbench {

std::span<const ExportTarget> export_targets() {
    static const std::vector<ExportTarget> targets = all_export_targets();
    return targets;
}

const ExportTarget& export_target(std::string_view name, std::optional<Runtime> kind) {
    const ExportTarget* found = nullptr;
    std::vector<std::string_view> names;
    for (const ExportTarget& target : export_targets()) {
        if (target.kind != kind.value_or(target.kind))
            continue;
        if (target.name == name && (!found || target.kind == Runtime::script))
            found = &target;
        if (std::ranges::count(names, target.name) == 0)
            names.push_back(target.name);
    }
    if (found)
        return *found;
    const std::string_view which = !kind ? "" : kind == Runtime::native ? "native " : "script ";
    throw Error(
        fmt::format("there is no {}target '{}'; choose one of {}", which, excerpt(name), fmt::join(names, ", ")));
}

std::string ExportLimitation::subject() const {
    constexpr std::size_t most_named = 4;
    const std::size_t named = keys.size() > most_named + 1 ? most_named : keys.size();
    return fmt::format("{}{}{}", fmt::join(std::span(keys).first(named), ", "),
                       named < keys.size() ? fmt::format(" and {} more", keys.size() - named) : "",
                       approximate ? " (approximate)" : "");
}

Export make_export(const ExportTarget& target, const ExportRequest& request) {
    Export made;
    const Coverage coverage = Coverage::of_runtime(target.runtime);
    Preset preset = coverage.loadable(moved_to(request.preset, request.folder));
    const Level* level = target.carries_level ? &request.world->level() : nullptr;
    made.limitations = coverage.limitations(request.preset, level);
    if (level) {
        preset.level = "level.json";
        made.files["level.json"] = level_text(*level, request.folder);
    }
    if (target.kind == Runtime::native) {
        add_native_data(request, made);
    } else if (level) {
        made.files["scene.json"] = scene_text(*request.world);
        if (request.tape)
            made.files["tape.csv"] = tape_text(*request.tape);
    }
    made.files["preset.json"] = preset_text(preset);
    target.add_files(request, made.files);
    return made;
}

} // namespace feelbench
