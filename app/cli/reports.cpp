#include "app/cli/reports.h"

#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/analysis/differences.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

/// A preset is written without comments, so one that has any is first copied to a name that nothing else has.
void back_up_comments(const Path& file) {
    if (!JsonFile::read(file).has_comments())
        return;
    Path copy = Path(file) += ".bak";
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(copy, ignored)); ++number)
        copy = Path(file) += fmt::format(".bak{}", number);
    write_file(copy, read_bytes(file, json_limit_mb));
    print_to_stderr(fmt::format("warning: {}: its comments cannot be kept, so the old file is copied to {}",
                                to_text(file), to_text(copy)));
}

} // namespace

std::string metric_text(const Metric& metric, double value) {
    return std::isnan(value) ? "never ends" : fmt::format("{:.3f} {}", value + 0.0, metric.unit);
}

std::string goal_text(const MetricGoal& goal, double value) {
    const std::string range = goal.range_text();
    return fmt::format("{}: {}, wanted {}", goal.metric->key, metric_text(*goal.metric, value),
                       range.starts_with('=') ? range.substr(2) : range);
}

std::vector<MetricGoal> saved_goals_from(const Arguments& arguments, const Preset& preset) {
    try {
        return saved_goals(preset);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", arguments.text("PRESET"), error.what()));
    }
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
    if (!writes)
        return;
    const Path out = ProtectedFiles(arguments, *preset, OwnPreset::replaceable).output(arguments, "--out");
    if (is_stored_file(out) && is_same_file(out, built_in_presets.find(arguments.text("PRESET"))))
        back_up_comments(out);
    write_preset(out, *preset);
}

} // namespace feelbench::cli
