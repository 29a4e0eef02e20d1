#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/export/export_folder.h"
#include "core/io/text.h"
#include "core/levels/world.h"

#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

const ExportTarget& target_from(const Arguments& arguments) {
    std::optional<Runtime> kind;
    if (arguments.has("--runtime")) {
        const std::string name = arguments.text("--runtime");
        if (name != "native" && name != "script")
            throw Error(fmt::format("--runtime: there is no runtime '{}'; choose native or script", excerpt(name)));
        kind = name == "native" ? Runtime::native : Runtime::script;
    }
    try {
        return export_target(arguments.text("--to"), kind);
    } catch (const Error& error) {
        throw Error(fmt::format("--to: {}", error.what()));
    }
}

ExportRequest request_from(const Arguments& arguments, const ExportTarget& target) {
    ExportRequest request{stable_preset_from(arguments), arguments.path("--out")};
    if (target.carries_level) {
        request.world = std::make_shared<World>(level_from(arguments, request.preset));
        if (arguments.has("--tape"))
            request.tape = tape_from(arguments);
    } else if (arguments.has("--level") || arguments.has("--tape")) {
        print_to_stderr(
            fmt::format("--to {} carries no level or take, so --level and --tape are not used", target.name));
    }
    return request;
}

ChangedFiles policy_from(const Arguments& arguments, const ExportRequest& request, const ExportFiles& files) {
    if (arguments.has("--force") && arguments.has("--keep"))
        throw Error("--force overwrites changed files and --keep keeps them; give only one");
    if (arguments.has("--keep"))
        return ChangedFiles::keep;
    // A file that is as the last export left it may be exported from and replaced, which brings a game up to date.
    const std::vector<std::string> changed = changed_files(request.folder, files);
    const ProtectedFiles inputs(arguments, request.preset, OwnPreset::kept);
    for (const std::string& name : changed)
        inputs.require_not_among(request.folder / to_path(name), "--out");
    if (arguments.has("--force"))
        return ChangedFiles::overwrite;
    if (!changed.empty())
        throw Error(fmt::format("{}: nothing was written, since you have changed {}; add --force to overwrite "
                                "your changes, or --keep to write only the other files",
                                to_text(request.folder), fmt::join(changed, ", ")));
    return ChangedFiles::refuse;
}

Status export_preset(const Arguments& arguments) {
    const ExportTarget& target = target_from(arguments);
    const ExportRequest request = request_from(arguments, target);
    const Export made = make_export(target, request);
    const WrittenExport result = write_export(request.folder, made.files, policy_from(arguments, request, made.files));

    std::string text = fmt::format("Exported for {} to {}: {} of {} files written.\n", target.label,
                                   to_text(request.folder), result.written.size(), made.files.size());
    if (!result.kept.empty())
        text += fmt::format("Kept as you changed them: {}\n", fmt::join(result.kept, ", "));
    text += fmt::format("\n{}\n", target.next_steps);
    if (!made.limitations.empty())
        text += "\nNot reproduced:\n";
    for (const ExportLimitation& limitation : made.limitations)
        text += fmt::format("- {}\n", limitation.text());
    print(text);
    if (!result.warning.empty())
        print_to_stderr(result.warning);
    return Status::done;
}

std::string_view target_help() {
    static const std::string help = [] {
        std::vector<std::string_view> names;
        for (const ExportTarget& target : export_targets())
            if (std::ranges::count(names, target.name) == 0)
                names.push_back(target.name);
        return fmt::format("One of {}", fmt::join(names, ", "));
    }();
    return help;
}

} // namespace

Command export_command() {
    return {"export",
            "Writes a preset, and a runtime that reads it, for a game engine",
            {preset_option,
             {"--to", "TARGET", target_help(), true},
             {"--runtime", "KIND",
              "native for Feelbench's own simulation, or script for a port of it (the default, if there is one)"},
             {"--out", "DIR", "The folder to write to", true},
             level_option,
             {"--tape", "TAKE", "Makes the demo replay this input, print its trace and quit"},
             set_option,
             flag("--force", "Overwrites files that you changed since the last export"),
             flag("--keep", "Keeps those files, and writes the others")},
            {"export default --to godot4 --runtime native --out game", "export hero.json --to json --out data --force"},
            export_preset};
}

} // namespace feelbench::cli
