#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/analysis/fit.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

void warn_about(const Fitted& fitted, const Trace& recorded) {
    Warnings warnings;
    if (fitted.shift != Vec3(0))
        warnings.push_back(
            fmt::format("the trace does not begin at the spawn, so it was moved by ({:.3f}, {:.3f}, {:.3f})",
                        fitted.shift.x, fitted.shift.y, fitted.shift.z));
    if (fitted.turn != 0)
        warnings.push_back(fmt::format("the trace sets off in another direction, so it was turned {:.1f} degrees {}",
                                       std::abs(fitted.turn), fitted.turn > 0 ? "left" : "right"));
    if (const double end = fitted.recorded.front().times.back(); recorded.front().times.back() > end + 0.1)
        warnings.push_back(fmt::format("the trace outlasts the take, and is used only up to {:.3f} s", end));
    for (const std::string& key : fitted.without_effect)
        warnings.push_back(fmt::format("{} has no effect on this take, so the trace cannot decide it", key));
    warn(warnings);
}

std::string verdict_text(const Fitted& fitted) {
    if (fitted.is_good())
        return "";
    return fmt::format("No good fit was found: the best is still {:.2f} m from the trace, on average. Vary more "
                       "parameters, or check that the level, the controls and the units are the game's.\n",
                       fitted.after.overall().rms);
}

Status fit_trace(const Arguments& arguments) {
    const Preset preset = stable_preset_from(arguments);
    const std::optional<double> tolerance = arguments.number("--tolerance", 0);
    check_variables(preset, arguments.texts("--vary"));
    const Playthrough take = *playthrough_from(arguments, preset);
    const Trace recorded = read_trace(arguments.path("--trace"));
    Fitted fitted;
    try {
        fitted = fit(preset, arguments.texts("--vary"), take, recorded);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", arguments.text("--trace"), error.what()));
    }
    warn_about(fitted, recorded);
    report_and_save(arguments,
                    fmt::format("{}RMS error: {:.4f} m -> {:.4f} m\n{}{}", changes_text(preset, fitted.preset),
                                fitted.before.overall().rms, fitted.after.overall().rms, comparison_text(fitted.after),
                                verdict_text(fitted)),
                    &fitted.preset);
    return tolerance && fitted.after.overall().worst > *tolerance ? Status::not_met : Status::done;
}

} // namespace

Command fit_command() {
    return {
        "fit",
        "Finds parameter values that reproduce a recorded trace",
        {preset_option,
         {"--vary", "KEY", "A number that may change", true, Option::Takes::many},
         required(tape_option),
         {"--trace", "CSV", "The recording: time, and any of x, y, z, cam_x, cam_y, cam_z and agent", true},
         level_option,
         {"--out", "PRESET", "Where the fitted preset goes"},
         {"--tolerance", "METRES", "Exits with 1 if the worst distance left is larger"},
         set_option,
         rate_option},
        {"fit plain --vary move.walk_speed jump.speed jump.gravity --tape input.csv --trace game.csv --out fit.json"},
        fit_trace};
}

} // namespace feelbench::cli
