#include "core/export/schema.h"

#include "core/kernel/modifiers.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

Json schema_of(const Param& param) {
    Json schema = {{"title", param.label},
                   {"description", param.unit.empty() ? param.help : fmt::format("{} ({})", param.help, param.unit)}};
    switch (param.kind) {
    case Param::Kind::number:
    case Param::Kind::integer:
        schema["type"] = param.kind == Param::Kind::integer ? "integer" : "number";
        schema["minimum"] = param.valid.min;
        schema["maximum"] = param.valid.max;
        break;
    case Param::Kind::flag:
        schema["type"] = "boolean";
        break;
    case Param::Kind::choice:
        schema["type"] = "string";
        schema["enum"] = param.choices;
        break;
    case Param::Kind::text:
        schema["type"] = "string";
        break;
    case Param::Kind::points:
        schema["type"] = "array";
        schema["items"] = {{"type", "array"}, {"items", {{"type", "number"}}}, {"minItems", 2}, {"maxItems", 2}};
        break;
    }
    schema["default"] = value_json(param.get());
    return schema;
}

/// The part of `root` that describes a key, made on the way if it is missing.
Json& schema_at(Json& root, std::string_view key) {
    Json* schema = &root;
    for (std::size_t start = 0; start < key.size();) {
        const std::string part(key.substr(start, key.find('.', start) - start));
        (*schema)["type"] = part == "0" ? "array" : "object";
        schema = part == "0" ? &(*schema)["items"] : &(*schema)["properties"][part];
        start += part.size() + 1;
    }
    return *schema;
}

std::string reference_to(std::string key) {
    constexpr std::string_view step = "/properties/";
    for (auto dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot))
        key.replace(dot, 1, step);
    return message("#", step, key);
}

} // namespace

Json preset_schema() {
    // Unknown keys are allowed, as they are by the reader.
    Json root = {
        {"$schema", "https://json-schema.org/draft/2020-12/schema"},
        {"title", "Feelbench preset"},
        {"description", "Metres, seconds and degrees; right-handed with Y up. A missing key takes its default."},
        {"type", "object"},
        {"required", Json::array({"format", "version"})}};
    schema_at(root, "format") = {{"const", preset_format}};
    schema_at(root, "version") = {{"type", "integer"}, {"minimum", 1}, {"maximum", preset_version}};
    Preset preset = reference_preset();
    const ParamTable table = parameters(preset);
    for (const Param& param : table.params)
        schema_at(root, param.key) = schema_of(param);
    Json& overrides = schema_at(root, "modifiers.0.set") = {
        {"type", "object"}, {"description", "Other values for parameters, by their dotted keys."}};
    for (const Param& param : table.params)
        if (can_override(preset, param))
            overrides["properties"][param.key] = {{"$ref", reference_to(param.key)}};
    for (const ParamList& list : table.lists)
        schema_at(root, list.key)["maxItems"] = list.limit;
    return root;
}

} // namespace feelbench
