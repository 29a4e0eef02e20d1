#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/analysis/audit.h"

#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

std::string audit_text(const RateAudit& result) {
    std::string text;
    for (const std::vector<RateSpread>& spreads : {result.spreads, result.courses})
        for (const RateSpread& spread : spreads)
            text += fmt::format("{}: up to {:.3f} m apart, {} the {:.3f} m expected at these tick rates\n", spread.name,
                                spread.worst, spread.worst <= spread.allowed ? "within" : "beyond", spread.allowed);
    if (result.skipped_agents())
        text +=
            "agents: they react to their neighbours or find paths, so their movers were checked and not their paths\n";
    for (const RateCulprit& culprit : result.culprits)
        text += fmt::format("{} {}; it converts to {}\n", culprit.key, culprit.cause, culprit.remedy);
    if (!result.alike() && result.culprits.empty())
        text += "no conversion removes this difference: run the game at the preset's own tick rate\n";
    return text + fmt::format("{} at {} Hz\n", result.alike() ? "alike" : "not alike", fmt::join(audit_rates, ", "));
}

Status audit_preset(const Arguments& arguments) {
    if (arguments.has("--fix") != arguments.has("--out"))
        throw Error(arguments.has("--fix") ? "--fix needs --out, for the converted preset" : "--out needs --fix");
    const Preset preset = preset_from(arguments);
    const Playthrough take = playthrough_from(arguments, preset).value_or(audit_moves());
    const RateAudit before = audit(preset, take);
    if (!arguments.has("--fix") || before.culprits.empty()) {
        report_and_save(arguments, audit_text(before), &preset);
        return before.alike() ? Status::done : Status::not_met;
    }
    const RateAudit after = audit(before.converted, take);
    report_and_save(arguments, fmt::format("{}\nconverted:\n{}", audit_text(before), audit_text(after)),
                    &before.converted);
    return after.alike() ? Status::done : Status::not_met;
}

} // namespace

Command audit_command() {
    return {"audit",
            "Checks that a preset behaves alike at 30, 60, 144 and 240 Hz",
            {preset_option,
             flag("--fix", "Converts the parameters that are to blame"),
             {"--out", "PRESET", "Where the converted preset goes"},
             set_option,
             {"--tape", "TAKE", "A take to play in place of the standard moves"},
             level_option},
            {"audit default", "audit tutorial-webgl --fix --out steady.json"},
            audit_preset};
}

} // namespace feelbench::cli
