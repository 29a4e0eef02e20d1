#include "core/kernel/params/param.h"

#include <cstring>

namespace feelbench {
namespace {

constexpr std::size_t point_limit = 1000;

Failure wrong_kind(const Value& value, std::string_view wanted) {
    const std::string text = excerpt(value_text(value));
    return message("expected ", wanted, ", but it is ",
                   std::holds_alternative<std::string>(value) ? message("the text \"", text, "\"")
                   : std::holds_alternative<Points>(value)    ? "a list"
                                                              : text);
}

Failure assign_number(const Param& param, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    if (!number)
        return wrong_kind(value, "a number");
    const std::string_view space = param.unit.empty() ? "" : " ";
    if (std::isnan(*number))
        return "expected a number";
    if (*number < param.valid.min)
        return message(*number, " is below the lower limit of ", param.valid.min, space, param.unit);
    if (*number > param.valid.max)
        return message(*number, " is above the upper limit of ", param.valid.max, space, param.unit);
    if (param.kind == Param::Kind::number)
        *static_cast<double*>(param.field) = *number;
    else if (*number == std::floor(*number))
        *static_cast<int*>(param.field) = static_cast<int>(*number);
    else
        return message("expected a whole number, but it is ", *number);
    return std::nullopt;
}

Failure assign_flag(const Param& param, const Value& value) {
    const bool on = value == Value(true) || value == Value(1.0);
    if (!on && value != Value(false) && value != Value(0.0))
        return wrong_kind(value, "true or false");
    *static_cast<bool*>(param.field) = on;
    return std::nullopt;
}

Failure assign_choice(const Param& param, const Value& value) {
    const auto wanted = [&] { return message("one of ", joined(param.choices, ", ")); };
    const auto* name = std::get_if<std::string>(&value);
    if (!name)
        return wrong_kind(value, wanted());
    const auto found = std::ranges::find(param.choices, lowered(trimmed(*name)));
    if (found == param.choices.end())
        return message("expected ", wanted(), ", but it is \"", excerpt(*name), "\"");
    const auto index = static_cast<int>(found - param.choices.begin());
    std::memcpy(param.field, &index, sizeof index);
    return std::nullopt;
}

Failure assign_text(const Param& param, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (!text)
        return wrong_kind(value, "text in quotes");
    if (param.is_formula)
        return static_cast<Rule*>(param.field)->assign(*text);
    *static_cast<std::string*>(param.field) = *text;
    return std::nullopt;
}

Failure assign_points(const Param& param, const Value& value) {
    const auto* points = std::get_if<Points>(&value);
    if (!points)
        return wrong_kind(value, "a list of [x, z] points");
    if (points->size() > point_limit)
        return message("more than the limit of ", point_limit, " points");
    for (const Vec2& point : *points)
        if (!(glm::length(point) <= largest_value))
            return message("a point is further away than the limit of ", largest_value, " m");
    *static_cast<Points*>(param.field) = *points;
    return std::nullopt;
}

} // namespace

Value Param::get() const {
    switch (kind) {
    case Kind::number:
        return *static_cast<double*>(field);
    case Kind::integer:
        return static_cast<double>(*static_cast<int*>(field));
    case Kind::flag:
        return *static_cast<bool*>(field);
    case Kind::choice: {
        int index = 0;
        std::memcpy(&index, field, sizeof index);
        return std::string(choices[index]);
    }
    case Kind::text:
        return is_formula ? rule()->text() : *static_cast<std::string*>(field);
    default:
        return *static_cast<Points*>(field);
    }
}

Failure Param::assign(const Value& value) const {
    switch (kind) {
    case Kind::flag:
        return assign_flag(*this, value);
    case Kind::choice:
        return assign_choice(*this, value);
    case Kind::text:
        return assign_text(*this, value);
    case Kind::points:
        return assign_points(*this, value);
    default:
        return assign_number(*this, value);
    }
}

std::string value_text(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* number = std::get_if<double>(&value))
        return number_text(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    std::string text;
    for (const Vec2& point : *std::get_if<Points>(&value))
        text += message(text.empty() ? "" : "; ", point.x, " ", point.y);
    return text;
}

const Param* ParamSet::find(std::string_view key) const {
    const auto found = std::ranges::find(params, key, &Param::key);
    return found == params.end() ? nullptr : &*found;
}

std::string_view ParamSet::flat_group_of(std::string_view key) const {
    const auto found = std::ranges::find_if(flat_groups, [&](const std::string& one) { return key.starts_with(one); });
    return found == flat_groups.end() ? std::string_view() : *found;
}

std::string ParamSet::unknown_key(std::string_view key) const {
    const std::string_view group = flat_group_of(key);
    if (!group.empty() && find(key.substr(group.size())))
        return message(excerpt(key), ": a modifier changes only the character, its animation and its camera");
    return message(excerpt(key), ": unknown parameter; did you mean ", group, nearest_key(key.substr(group.size())),
                   "?");
}

std::string ParamSet::nearest_key(std::string_view key) const {
    std::vector<std::string> keys(params.size());
    std::ranges::transform(params, keys.begin(), &Param::key);
    return nearest_word(key, keys);
}

} // namespace feelbench
