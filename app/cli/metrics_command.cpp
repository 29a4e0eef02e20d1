#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/io/json.h"
#include "core/io/round_numbers.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench::cli {
namespace {

Status print_metrics(const Arguments& arguments) {
    const Preset preset = stable_preset_from(arguments);
    const std::optional<Playthrough> take = playthrough_from(arguments, preset);
    const std::vector<const Metric*> wanted = metrics_of(preset, take.has_value());
    const std::vector<double> values = measure(preset, wanted, take ? &*take : nullptr);
    Json json = Json::object();
    std::string text;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Metric& metric = *wanted[index];
        if (!metric.applies(preset))
            continue;
        const double value = values[index];
        json[std::string(metric.key)] = std::isnan(value) ? Json() : Json(rounded_to(value, 6));
        text += fmt::format("{:<19} {:<13}{}\n", metric.key, metric_text(metric, value), metric.help);
    }
    print(arguments.has("--json") ? json_text(json) : text);
    return Status::done;
}

} // namespace

Command metrics_command() {
    return {"metrics",
            "Measures speed, stopping, jumping and more, by simulation",
            {preset_option,
             set_option,
             rate_option,
             {"--tape", "TAKE", "Also measures the camera over this take"},
             level_option,
             json_option},
            {"metrics default", "metrics hero.json --set jump.gravity=30 --json",
             "metrics default --tape take.csv --level playground"},
            print_metrics};
}

} // namespace feelbench::cli
