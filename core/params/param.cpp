#include "core/params/param.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <cstring>

namespace feelbench {
namespace {

constexpr std::size_t point_limit = 1000;

template <class T>
const T& expect_kind(const Value& value, std::string_view wanted) {
    if (const T* held = std::get_if<T>(&value))
        return *held;
    const std::string text = excerpt(value_text(value));
    throw Error(fmt::format("expected {}, but it is {}", wanted,
                            std::holds_alternative<std::string>(value) ? fmt::format("the text \"{}\"", text)
                            : std::holds_alternative<Points>(value)    ? "a list"
                                                                       : text));
}

double checked_number(const Param& param, double value) {
    const std::string unit = param.unit.empty() ? "" : fmt::format(" {}", param.unit);
    if (std::isnan(value))
        throw Error("expected a number");
    if (value < param.valid.min)
        throw Error(fmt::format("{} is below the lower limit of {}{}", value, param.valid.min, unit));
    if (value > param.valid.max)
        throw Error(fmt::format("{} is above the upper limit of {}{}", value, param.valid.max, unit));
    if (param.kind == Param::Kind::integer && value != std::floor(value))
        throw Error(fmt::format("expected a whole number, but it is {}", value));
    return value;
}

int checked_choice(const Param& param, const Value& value) {
    const std::string wanted = fmt::format("one of {}", fmt::join(param.choices, ", "));
    const auto& name = expect_kind<std::string>(value, wanted);
    const auto found = std::ranges::find(param.choices, lowered(trimmed(name)));
    if (found == param.choices.end())
        throw Error(fmt::format("expected {}, but it is \"{}\"", wanted, excerpt(name)));
    return static_cast<int>(found - param.choices.begin());
}

const Points& checked_points(const Value& value) {
    const auto& points = expect_kind<Points>(value, "a list of [x, z] points");
    if (points.size() > point_limit)
        throw Error(fmt::format("more than the limit of {} points", point_limit));
    for (const Vec2& point : points)
        if (!(glm::length(point) <= largest_value))
            throw Error(fmt::format("a point is further away than the limit of {} m", largest_value));
    return points;
}

Points parse_points(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return std::strchr("[](),;", letter) != nullptr; }, ' ');
    std::vector<double> numbers;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        const auto number = parse_number(word);
        if (!number)
            throw Error(fmt::format("expected points such as \"0 0; 4 -2\", but '{}' is not a number", excerpt(word)));
        numbers.push_back(*number);
        rest = trimmed(rest.substr(word.size()));
    }
    if (numbers.size() % 2 != 0)
        throw Error("expected points such as \"0 0; 4 -2\", but the last has only one number");
    Points points;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        points.emplace_back(numbers[i], numbers[i + 1]);
    return points;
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
        return std::string(choices.at(index));
    }
    case Kind::text:
        return *static_cast<std::string*>(field);
    default:
        return *static_cast<Points*>(field);
    }
}

void Param::set(const Value& value) const {
    switch (kind) {
    case Kind::number:
        *static_cast<double*>(field) = checked_number(*this, expect_kind<double>(value, "a number"));
        break;
    case Kind::integer:
        *static_cast<int*>(field) = static_cast<int>(checked_number(*this, expect_kind<double>(value, "a number")));
        break;
    case Kind::flag:
        *static_cast<bool*>(field) =
            value == Value(1.0) || (value != Value(0.0) && expect_kind<bool>(value, "true or false"));
        break;
    case Kind::choice: {
        const int index = checked_choice(*this, value);
        std::memcpy(field, &index, sizeof index);
        break;
    }
    case Kind::text:
        *static_cast<std::string*>(field) = expect_kind<std::string>(value, "text in quotes");
        break;
    case Kind::points:
        *static_cast<Points*>(field) = checked_points(value);
    }
}

Value Param::parse(std::string_view text) const {
    std::string word = lowered(trimmed(text));
    if (is_numeric()) {
        if (!unit.empty() && word.ends_with(lowered(unit)))
            word.resize(word.size() - unit.size());
        // A comma before exactly three digits might separate thousands, so that one is not taken for a decimal comma.
        if (const auto comma = word.find(',');
            comma != std::string::npos && (trimmed(word).size() != comma + 4 || word.starts_with("0,")))
            word[comma] = '.';
        if (const auto number = parse_number(word))
            return *number;
        throw Error(fmt::format("expected a number such as 1.5, but it is \"{}\"", excerpt(text)));
    }
    if (kind == Kind::flag) {
        if (word == "true" || word == "on" || word == "yes" || word == "1")
            return true;
        if (word == "false" || word == "off" || word == "no" || word == "0")
            return false;
        throw Error(fmt::format("expected true or false, but it is \"{}\"", excerpt(text)));
    }
    return kind == Kind::points ? Value(parse_points(word)) : Value(decode_text(text));
}

std::string value_text(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* number = std::get_if<double>(&value))
        return fmt::format("{}", *number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    std::string text;
    for (const Vec2& point : std::get<Points>(value))
        text += fmt::format("{}{} {}", text.empty() ? "" : "; ", point.x, point.y);
    return text;
}

const Param* ParamTable::find(std::string_view key) const {
    const auto found = std::ranges::find(params, key, &Param::key);
    return found == params.end() ? nullptr : &*found;
}

const Param& ParamTable::at(std::string_view key) const {
    if (const Param* param = find(key))
        return *param;
    throw Error(fmt::format("{}: unknown parameter; did you mean {}?", excerpt(key), nearest_key(key)));
}

std::string ParamTable::nearest_key(std::string_view key) const {
    std::vector<std::string> keys(params.size());
    std::ranges::transform(params, keys.begin(), &Param::key);
    return nearest_word(key, keys);
}

} // namespace feelbench
