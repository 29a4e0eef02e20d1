#include "core/runs/param_table.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <cstring>

namespace feelbench {
namespace {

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

const Param& ParamTable::at(std::string_view key) const {
    if (const Param* param = find(key))
        return *param;
    throw Error(unknown_key(key));
}

Value parse_value(const Param& param, std::string_view text) {
    std::string word = lowered(trimmed(text));
    if (param.is_numeric()) {
        if (!param.unit.empty() && word.ends_with(lowered(param.unit)))
            word.resize(word.size() - param.unit.size());
        // A comma before exactly three digits might separate thousands, so that one is not taken for a decimal comma.
        const auto comma = word.find(',');
        const bool ambiguous = comma != std::string::npos && trimmed(word).size() == comma + 4 &&
                               word.find_first_of("123456789") < comma && word.find('e') == std::string::npos;
        if (comma != std::string::npos)
            word[comma] = '.';
        const auto number = parse_number(word);
        if (!number)
            throw Error(fmt::format("expected a number such as 1.5, but it is \"{}\"", excerpt(text)));
        if (ambiguous)
            throw Error(fmt::format("\"{}\" could mean {} or {:.0f}; type one of those", excerpt(text), *number,
                                    *number * 1000));
        return *number;
    }
    if (param.kind == Param::Kind::flag) {
        if (word == "true" || word == "on" || word == "yes" || word == "1")
            return true;
        if (word == "false" || word == "off" || word == "no" || word == "0")
            return false;
        throw Error(fmt::format("expected true or false, but it is \"{}\"", excerpt(text)));
    }
    return param.kind == Param::Kind::points ? Value(parse_points(word)) : Value(decode_text(text));
}

} // namespace feelbench
