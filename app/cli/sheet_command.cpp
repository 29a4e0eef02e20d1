#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/analysis/metrics_sheet.h"
#include "core/io/output_file.h"
#include "core/io/paths.h"
#include "core/levels/level_file.h"

namespace feelbench::cli {
namespace {

Status write_sheet(const Arguments& arguments) {
    const Preset preset = stable_preset_from(arguments);
    const ProtectedFiles inputs(arguments, preset, OwnPreset::kept);
    const Path out = arguments.has("--out") ? inputs.output(arguments, "--out") : Path();
    const Path gym = arguments.has("--gym") ? inputs.output(arguments, "--gym") : Path();
    if (!gym.empty() && !out.empty() && is_same_file(gym, out))
        throw Error("--out and --gym name the same file");
    const MetricsSheet sheet = measure_sheet(preset);
    if (!gym.empty())
        write_file(gym, level_text(gym_for(sheet), gym.parent_path()));
    if (!out.empty())
        write_file(out, sheet_csv(sheet));
    else if (gym.empty())
        print(sheet_csv(sheet));
    return Status::done;
}

} // namespace

Command sheet_command() {
    return {"sheet",
            "Measures the gaps, ledges and clearances that a level should be built to",
            {preset_option,
             {"--out", "CSV", "Where the sheet goes; by default it is printed"},
             {"--gym", "LEVEL", "Where a level with an obstacle of each size goes"},
             set_option,
             rate_option},
            {"sheet default", "sheet hero.json --out sizes.csv --gym gym.json"},
            write_sheet};
}

} // namespace feelbench::cli
