#include "core/export/export.h"

#include "core/export/coverage.h"
#include "core/export/scene_file.h"
#include "core/export/targets.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench {

std::span<const ExportTarget> export_targets() {
    static const std::vector<ExportTarget> targets = all_export_targets();
    return targets;
}

const ExportTarget& export_target(std::string_view name) {
    std::vector<std::string_view> names;
    for (const ExportTarget& target : export_targets()) {
        if (target.name == name)
            return target;
        names.push_back(target.name);
    }
    throw Error(fmt::format("there is no target '{}'; choose one of {}", excerpt(name), fmt::join(names, ", ")));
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
    if (level) {
        preset.level = "level.json";
        made.files["level.json"] = level_text(*level, request.folder);
        made.files["scene.json"] = scene_text(*request.world);
        if (request.tape)
            made.files["tape.csv"] = tape_text(*request.tape);
    }
    made.files["preset.json"] = preset_text(preset);
    target.add_files(request, made.files);
    made.limitations = coverage.limitations(request.preset, level);
    return made;
}

} // namespace feelbench
