#include "core/analysis/metrics.h"
#include "core/export/schema.h"
#include "core/export/targets.h"
#include "core/io/round_numbers.h"

#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

Json measured(const Preset& preset) {
    const std::vector<const Metric*> wanted = metrics_of(preset, false);
    const std::vector<double> values = measure(preset, wanted);
    Json json = Json::object();
    for (std::size_t index = 0; index < values.size(); ++index)
        if (wanted[index]->applies(preset))
            json[std::string(wanted[index]->key)] =
                std::isnan(values[index]) ? Json() : Json(rounded_to(values[index], 6));
    return json;
}

void add_json_files(const ExportRequest& request, ExportFiles& files) {
    files["preset.schema.json"] = json_text(preset_schema());
    files["metrics.json"] = json_text(measured(request.preset));
}

} // namespace

ExportTarget json_target() {
    return {.name = "json",
            .label = "JSON",
            .summary = "The preset, its JSON Schema and its measured metrics, for an engine of your own.",
            .runtime = "json",
            .add_files = add_json_files,
            .next_steps =
                "Read preset.json in your game. preset.schema.json gives each key's meaning, unit and range.\n"
                "Check your controller against metrics.json, which holds what this preset measures here."};
}

} // namespace feelbench
