#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/runs/preset_file.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace feelbench::cli {
namespace {

constexpr std::string_view reference_opening = R"(# Parameters

Every key of a preset, with the default that it takes when a file leaves it out. The range is the slider's; a typed
value may go beyond it. In a list, `0` stands for any item's number.

This page is generated: `feelbench-cli params --markdown > docs/parameters.md`.
)";

std::string_view kind_name(Param::Kind kind) {
    constexpr std::array names{"number", "integer", "flag", "choice", "text", "points"};
    return names.at(static_cast<std::size_t>(kind));
}

Json param_json(const Param& param) {
    Json row = {{"key", param.key},   {"label", param.label},          {"unit", param.unit},
                {"help", param.help}, {"kind", kind_name(param.kind)}, {"default", value_json(param.get())}};
    if (param.is_numeric()) {
        row["min"] = param.slider.min;
        row["max"] = param.slider.max;
        row["valid"] = {param.valid.min, param.valid.max};
    } else if (param.kind == Param::Kind::choice) {
        row["choices"] = param.choices;
    } else if (param.kind == Param::Kind::flag) {
        row["choices"] = {false, true};
    }
    return row;
}

std::string range_text(const Param& param) {
    if (param.is_numeric())
        return fmt::format("{} to {}", param.slider.min, param.slider.max);
    if (param.kind == Param::Kind::choice)
        return fmt::format("{}", fmt::join(param.choices, ", "));
    return param.kind == Param::Kind::flag ? "true, false" : std::string(kind_name(param.kind));
}

std::string default_text(const Param& param) {
    if (param.is_formula) {
        std::string text = value_text(param.get());
        std::ranges::replace(text, '\n', ';');
        return "`" + text + "`";
    }
    return fmt::format("{}{}{}", value_text(param.get()), param.unit.empty() ? "" : " ", param.unit);
}

std::string params_json(const std::vector<Param>& params) {
    Json rows = Json::array();
    for (const Param& param : params)
        rows.push_back(param_json(param));
    return json_text(rows);
}

/// With each row moved up to the last one before it of its section, if there is one.
std::vector<Param> gathered_by_section(const std::vector<Param>& params) {
    std::vector<Param> gathered;
    for (const Param& param : params) {
        const auto last = std::find_if(gathered.rbegin(), gathered.rend(), [&](const Param& other) {
            return other.tab == param.tab && other.section == param.section;
        });
        gathered.insert(last.base() == gathered.begin() ? gathered.end() : last.base(), param);
    }
    return gathered;
}

std::string params_markdown(const std::vector<Param>& params) {
    std::string page(reference_opening);
    const Param* last = nullptr;
    for (const Param& param : params) {
        const bool new_tab = !last || last->tab != param.tab;
        if (new_tab)
            page += fmt::format("\n## {}\n", param.tab);
        if (new_tab || last->section != param.section)
            page += fmt::format("\n### {}\n\n| Key | Label | Default | Range | Effect |\n|---|---|---|---|---|\n",
                                param.section);
        page += fmt::format("| `{}` | {} | {} | {} | {} |\n", param.key, param.label, default_text(param),
                            range_text(param), param.help);
        last = &param;
    }
    return page;
}

std::string params_text(const std::vector<Param>& params) {
    std::string text;
    for (const Param& param : params)
        text += fmt::format("{} = {}  ({})\n    {}: {}\n", param.key, default_text(param), range_text(param),
                            param.label, param.help);
    return text;
}

Status list_params(const Arguments& arguments) {
    if (arguments.has("--json") && arguments.has("--markdown"))
        throw Error("give --json or --markdown, not both");
    Preset preset = reference_preset();
    const std::vector<Param> params = parameters(preset).params;
    if (arguments.has("--json"))
        print(params_json(params));
    else
        print(arguments.has("--markdown") ? params_markdown(gathered_by_section(params)) : params_text(params));
    return Status::done;
}

} // namespace

Command params_command() {
    return {"params",
            "Lists every parameter, with its default, range and effect",
            {json_option, flag("--markdown", "Prints the reference page")},
            {"params", "params --json"},
            list_params};
}

} // namespace feelbench::cli
