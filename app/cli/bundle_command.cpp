#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/runs/preset_file.h"
#include "core/sharing/bundle.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

Status write_bundle(const Arguments& arguments) {
    Warnings warnings;
    SharedWork work{preset_from(arguments)};
    work.level = level_from(arguments, work.preset);
    ProtectedFiles inputs(arguments, work.preset, OwnPreset::kept);
    if (arguments.has("--b")) {
        work.pinned = load_preset(arguments.text("--b"), warnings);
        inputs.add(arguments.path("--b"), "the file given to --b");
        inputs.add_named_by(*work.pinned);
    }
    for (const std::string& name : arguments.texts("--takes")) {
        const Path file = built_in_tapes.find(name);
        work.takes.push_back({to_text(file.stem()), read_tape(file, warnings)});
        inputs.add(file, "one of the takes");
    }
    const Path out = inputs.output(arguments, "--out");
    if (!is_bundle_file(out))
        throw Error(fmt::format("--out {}: a bundle's name must end in {}", to_text(out), bundle_extension));
    const std::string bytes = bundle_bytes(std::move(work), warnings);
    warn(warnings);
    write_file(out, bytes);
    print(fmt::format("Wrote {}, of {} kB.\n", to_text(out), (bytes.size() + 999) / 1000));
    return Status::done;
}

} // namespace

Command bundle_command() {
    return {"bundle",
            "Puts a preset, its level, its models and takes in one file, to open on another machine",
            {preset_option,
             {"--out", "FILE", "The bundle, whose name ends in .feelbench", true},
             {"--b", "PRESET", "A second preset, to be pinned as B"},
             {"--takes", "TAKE", "CSV files or built-ins' names; the first plays when it opens", false,
              Option::Takes::many},
             level_option,
             set_option},
            {"bundle hero.json --out hero.feelbench",
             "bundle hero.json --b default --takes jump missed.csv --out review.feelbench"},
            write_bundle};
}

} // namespace feelbench::cli
