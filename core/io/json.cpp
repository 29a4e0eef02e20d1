#include "core/io/json.h"

#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace feelbench {
namespace {

std::string scalar_text(const Json& value) {
    if (value.is_number_float() && std::isfinite(value.get<double>()))
        return fmt::format("{}", value.get<double>() + 0.0);
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void append_json(std::string& text, const Json& value, std::size_t indent) {
    if (!value.is_structured() || value.empty()) {
        text += scalar_text(value);
        return;
    }
    const bool one_line = value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_number));
    text += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin())
            text += one_line ? ", " : ",";
        if (!one_line)
            text.append("\n").append(indent + 2, ' ');
        if (value.is_object())
            text += scalar_text(item.key()) + ": ";
        append_json(text, *item, indent + 2);
    }
    if (!one_line)
        text.append("\n").append(indent, ' ');
    text += value.is_array() ? ']' : '}';
}

} // namespace

JsonFile::JsonFile(std::string_view text, std::string source) {
    throw_if(parse(text, std::move(source)));
}

JsonFile JsonFile::read(const Path& file) {
    return {read_text(file, json_limit_mb), to_text(file)};
}

std::string json_text(const Json& value) {
    std::string text;
    append_json(text, value, 0);
    return text + '\n';
}

} // namespace feelbench
