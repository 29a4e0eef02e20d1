#include "core/export/coverage.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"
#include "core/export/unreal_values.h"
#include "core/io/round_numbers.h"
#include "core/io/text.h"

#include <fmt/ranges.h>

#include <cctype>

namespace feelbench {
namespace {

std::string unreal_number(const UnrealValue& row) {
    if (const double* number = std::get_if<double>(&row.value))
        return fmt::format("{}", rounded_to(*number, 4));
    return std::visit([](auto value) { return fmt::format("{}", value); }, row.value);
}

/// Some properties are private, or have others that depend on them. They have a setter, or the header gathers them in
/// a variable for one.
std::string unreal_statement(const UnrealValue& row) {
    std::string literal = unreal_number(row);
    if (std::holds_alternative<double>(row.value))
        literal += literal.find_first_of(".e") == std::string::npos ? ".f" : "f";
    const std::string_view name = row.property;
    if (name == "CrouchedHalfHeight" || name == "WalkableFloorAngle")
        return fmt::format("{}.Set{}({});", row.owner, name, literal);
    if (name.starts_with("Capsule") || name.starts_with("RelativeRotation") || name.starts_with("ControlRotation"))
        return fmt::format("{} = {};", name, literal);
    return fmt::format("{}.{} = {};", row.owner, name, literal);
}

/// Markdown shows any ASCII punctuation as it is after a backslash.
std::string markdown_text(std::string_view text) {
    std::string plain;
    for (const unsigned char c : text)
        plain.append(c < 0x80 && std::ispunct(c) != 0 ? "\\" : "").push_back(c < ' ' ? ' ' : static_cast<char>(c));
    return plain;
}

std::string without_equivalent(Preset preset) {
    constexpr std::size_t most_named = 32;
    const ParamTable table = parameters(preset);
    std::string rows;
    for (const ExportLimitation& lost : Coverage::of_runtime("unreal").limitations(preset, nullptr)) {
        if (lost.approximate)
            continue;
        std::vector<std::string> settings;
        for (const std::string& key : std::span(lost.keys).first(std::min(lost.keys.size(), most_named))) {
            const Param& param = table.at(key);
            const std::string value = param.kind == Param::Kind::text ? "" : value_text(param.get());
            settings.emplace_back(trimmed(fmt::format("`{}` {} {}", key, value, param.unit)));
        }
        if (lost.keys.size() > most_named)
            settings.push_back(fmt::format("and {} more", lost.keys.size() - most_named));
        rows += fmt::format("| {} | without equivalent | {} |\n", fmt::join(settings, ", "), lost.reason);
    }
    return rows;
}

void add_unreal_files(const ExportRequest& request, ExportFiles& files) {
    std::map<std::string, std::string> placeholders{{"name", markdown_text(title_of(request.preset))},
                                                    {"lost", without_equivalent(request.preset)}};
    for (const UnrealValue& row : unreal_values(request.preset)) {
        const std::string_view mark = row.caveat.empty() ? "exact" : "approximate";
        const std::string owner(row.owner);
        placeholders[owner] +=
            fmt::format("\n\t{} // {}{}{}", unreal_statement(row), mark, row.caveat.empty() ? "" : ": ", row.caveat);
        placeholders[owner + " rows"] +=
            fmt::format("| `{}` | {} | {} | {} | {} |\n", row.property, unreal_number(row), row.unit, mark, row.caveat);
    }
    for (const auto& [name, text] : runtime_files("unreal/files"))
        files[name.ends_with(".in") ? name.substr(0, name.size() - 3) : name] = fill_template(text, placeholders);
}

} // namespace

ExportTarget unreal_target() {
    return {.name = "unreal",
            .label = "Unreal",
            .summary = "Values for the character movement and spring arm components, as a table and as C++.",
            .runtime = "unreal",
            .add_files = add_unreal_files,
            .next_steps = "In C++, add FeelbenchTuning.h to your module, and call its functions from your character.\n"
                          "In Blueprints, type in the values from values.md, which marks each as exact, approximate or "
                          "without equivalent.\n"
                          "The conversions are tested. Nothing here was run in Unreal."};
}

} // namespace feelbench
