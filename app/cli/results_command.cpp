#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/io/built_ins.h"
#include "core/io/counted.h"
#include "core/io/output_file.h"
#include "core/io/round_numbers.h"
#include "core/io/text.h"
#include "core/playtest/misses.h"
#include "core/runs/files_in_use.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

/// A player's words must not steer the terminal, or pass for a line of the report.
std::string report_line(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < 0x20 || c == 0x7f; }, ' ');
    return text + '\n';
}

std::string variant_report(const Results& results, std::size_t variant) {
    const std::string votes = results.playtest.is_blind() ? counted(results.tally(variant).votes, "vote") + ". " : "";
    return report_line(results.playtest.variants[variant].name + ": " + votes + results.figures(variant));
}

std::string files_report(const Results& results) {
    std::string text;
    for (const ResultsRow& row : results.rows) {
        if (!row.problem.empty())
            text += report_line(row.problem_text());
    }
    return text + results.soundness() + '\n';
}

std::string section(std::string_view heading, const std::string& lines) {
    return lines.empty() ? "" : '\n' + report_line(std::string(heading)) + lines;
}

std::string remedies_report(const Results& results, const PlaytestVariant& under, std::optional<std::size_t> variant) {
    std::string lines;
    for (const Remedy& remedy : find_remedies(results, under.preset, variant))
        lines += report_line("  " + remedy.text);
    return section(fmt::format("Missed jumps, run again under {}:", under.name), lines);
}

std::string results_report(const Results& results, const std::optional<PlaytestVariant>& current) {
    constexpr std::size_t most_spots = 10;
    const std::vector<PlaytestVariant>& variants = results.playtest.variants;
    std::string text = '\n' + (results.playtest.is_blind() ? report_line(results.verdict()) + '\n' : "");
    for (std::size_t variant = 0; variant < variants.size(); ++variant)
        text += variant_report(results, variant);

    std::string places;
    const std::vector<TroubleSpot> spots = results.trouble_spots();
    for (const TroubleSpot& spot : std::span(spots).first(std::min(spots.size(), most_spots))) {
        const Vec3 at = rounded_to(spot.place, 1);
        places += fmt::format("  at {},{},{}: {}\n", at.x, at.y, at.z, spot.text());
    }
    text += section("Where players failed most:", places);

    if (current)
        text += remedies_report(results, *current, {});
    for (std::size_t variant = 0; !current && variant < variants.size(); ++variant)
        text += remedies_report(results, variants[variant], variant);

    std::string comments;
    for (const ResultsRow& row : results.rows)
        if (row.status == ResultsRow::Status::counted && !trimmed(row.response.comment).empty())
            comments += report_line(fmt::format("  {}: {}", results.byline(row), row.response.comment));
    return text + section("Comments:", comments);
}

Status sum_up_results(const Arguments& arguments) {
    std::vector<Path> paths;
    for (const std::string& path : arguments.texts("FILE"))
        paths.push_back(to_path(path));
    const std::vector<Path> files = results_files(paths);
    FilesInUse inputs;
    for (const Path& file : files)
        inputs.add(file, "a results file");
    std::optional<PlaytestVariant> current;
    if (arguments.has("--preset")) {
        const std::string name = arguments.text("--preset");
        const Preset preset = stable_preset_from({{{"PRESET", {name}}}});
        current = {variant_name(preset, built_in_presets.find(name)), preset};
        inputs.add(built_in_presets.find(name), "the preset");
        inputs.add_named_by(preset);
    }

    const Results results = gather_results(files);
    const Path out = arguments.path("--out");
    inputs.add_meshes(results.playtest.level);
    if (!out.empty()) {
        inputs.require_not_among(out, "--out");
        write_file(out, results_csv(results));
    }
    if (results.players() == 0)
        throw Error(std::string(trimmed("no results file can be counted\n" + files_report(results))));
    const std::string report = files_report(results) + results_report(results, current);
    out == "-" ? print_to_stderr(trimmed(report)) : print(report);
    return Status::done;
}

} // namespace

Command results_command() {
    return {"results",
            "Sums up the files that a playtest's players sent back",
            {{"FILE", "", "Results files, or folders of them", true, Option::Takes::many},
             {"--out", "summary.csv", "Writes a row for each file; - is the standard output"},
             {"--preset", "PRESET", "Runs the missed jumps again under this, not under the preset that was played"}},
            {"results inbox/ --out summary.csv", "results *.results.json --preset hero.json"},
            sum_up_results};
}

} // namespace feelbench::cli
