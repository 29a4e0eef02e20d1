#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/playtest/page.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

Status write_playtest(const Arguments& arguments) {
    Playtest playtest{.title = arguments.text("--title"),
                      .task = arguments.text("--task"),
                      .seconds = arguments.number("--seconds", playtest_seconds_limits.min).value_or(0)};
    for (const std::string& name : arguments.texts("PRESET")) {
        Arguments one = arguments;
        one.values["PRESET"] = {name};
        const Preset preset = stable_preset_from(one);
        ProtectedFiles(one, preset, OwnPreset::kept).output(one, "--out");
        if (playtest.variants.empty())
            playtest.level = level_from(one, preset);
        else if (!arguments.has("--level") && preset.level != playtest.variants[0].preset.level)
            print_to_stderr(fmt::format("{} names another level; all are played on the first preset's", name));
        playtest.variants.push_back({variant_name(preset, built_in_presets.find(name)), preset});
    }
    const PlaytestPage page = make_playtest_page(playtest);
    const Path out = arguments.path("--out");
    write_file(out, page.html);

    std::string text =
        fmt::format("Wrote {} ({:.1f} MB): {}.\n", to_text(out), page.html.size() / 1e6,
                    playtest.is_blind() ? fmt::format("a blind test of {} presets", playtest.variants.size())
                                        : "one preset to play");
    for (const std::string& sentence : page.left_out)
        text += sentence + '\n';
    text += "Send it to your players, and give the files that they send back to feelbench-cli results.\n";
    out == "-" ? print_to_stderr(trimmed(text)) : print(text);
    return Status::done;
}

} // namespace

Command playtest_command() {
    return {"playtest",
            "Writes one web page that plays a preset, or a blind test of several",
            {{"PRESET", "", "Preset files, or built-ins' names", true, Option::Takes::many},
             {"--out", "play.html", "The page to write", true},
             level_option,
             {"--title", "TEXT", "The page's heading"},
             {"--task", "TEXT", "What players are asked to do"},
             {"--seconds", "S", "How long one take may last"},
             set_option},
            {"playtest hero.json --out play.html", "playtest parkour full-platformer --level course --out test.html"},
            write_playtest};
}

} // namespace feelbench::cli
