#include "app/cli/reports.h"

#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/analysis/differences.h"
#include "core/io/text.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench::cli {

std::string metric_text(const Metric& metric, double value) {
    return std::isnan(value) ? "never ends" : fmt::format("{:.3f} {}", value + 0.0, metric.unit);
}

std::string changes_text(const Preset& before, const Preset& after) {
    std::string text;
    for (const Difference& change : differences(before, after))
        text += fmt::format("{}: {} -> {}\n", change.key, change.a, change.b);
    return text;
}

std::string comparison_text(const TraceComparison& comparison) {
    std::string text;
    for (const TraceGap& gap : comparison.gaps)
        text +=
            fmt::format("{}: worst {:.4f} m at {:.3f} s, RMS {:.4f} m, {}\n", gap.name, gap.worst, gap.worst_time,
                        gap.rms, gap.parted_at ? fmt::format("first part at {:.3f} s", *gap.parted_at) : "never part");
    for (const std::string& mismatch : comparison.mismatches)
        text += mismatch + '\n';
    return text;
}

std::optional<Playthrough> playthrough_from(const Arguments& arguments, const Preset& preset) {
    if (arguments.has("--level") && !arguments.has("--tape"))
        throw Error("--level: it needs a --tape to play there; the standard moves are played on flat ground");
    if (!arguments.has("--tape"))
        return std::nullopt;
    Tape tape = tape_from(arguments);
    return Playthrough{std::make_shared<const World>(level_from(arguments, preset)), std::move(tape)};
}

void report_and_save(const Arguments& arguments, std::string_view report, const Preset* preset) {
    const bool writes = preset && arguments.has("--out");
    if (writes && (arguments.text("--out") == "-" || arguments.text("--out") == "/dev/stdout"))
        print_to_stderr(trimmed(report));
    else
        print(report);
    if (writes)
        write_preset(ProtectedFiles(arguments, *preset, OwnPreset::replaceable).output(arguments, "--out"), *preset);
}

} // namespace feelbench::cli
