#include "core/lessons/student_numbers.h"

#include "core/io/names.h"
#include "core/io/round_numbers.h"
#include "core/kernel/math/random.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/symbols_file.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr int drawn_decimals = 6;

/// With a hyphen for a minus sign and no exponent, so that maths, JSON and CSV can all read it.
std::string number_spelling(double value) {
    std::string text = fmt::format("{:.{}f}", value, drawn_decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text;
}

std::vector<double> read_choices(const JsonField& field) {
    std::vector<double> choices;
    if (field["one_of"]) {
        field.allow_only({"plain", "one_of", "label", "unit"});
        for (const JsonField& choice : field["one_of"].items())
            choices.push_back(rounded_to(choice.number(any_number), drawn_decimals));
    } else {
        field.allow_only({"plain", "from", "to", "step", "one_of", "is", "label", "unit"});
        const double from = field["from"].number(any_number);
        const double step = field["step"].number({1e-6, largest_value});
        const double steps = (field["to"].number({from, largest_value}) - from) / step + 1e-6;
        for (std::size_t index = 0; static_cast<double>(index) <= steps && index <= variant_limit; ++index)
            choices.push_back(rounded_to(from + static_cast<double>(index) * step, drawn_decimals));
    }
    std::ranges::sort(choices);
    if (choices.size() < 2 || std::ranges::adjacent_find(choices) != choices.end())
        field.fail("a number needs at least two values to choose from, all different");
    return choices;
}

StudentNumber named_number(const JsonField& field) {
    if (!is_symbol_name(field.name()) || field.name() == "t" || field.name() == "dt")
        field.fail("a number's name is a letter and then letters, digits or _, and is not t or dt");
    return {.name = field.name(), .label = field["label"].text_or(""), .unit = field["unit"].text_or("")};
}

} // namespace

std::vector<StudentNumber> read_student_numbers(const JsonField& field, const Variant& variant) {
    std::vector<StudentNumber> numbers;
    std::vector<JsonField> members = field.members();
    // By name, so that no student's numbers depend on the order of the keys.
    std::ranges::sort(members, {}, &JsonField::name);
    std::size_t combinations = 1;
    for (const JsonField& member : members) {
        if (member["is"])
            continue;
        StudentNumber number = named_number(member);
        number.choices = read_choices(member);
        number.plain = rounded_to(member["plain"].number(any_number), drawn_decimals);
        number.value = variant.empty() ? number.plain : variant.at(numbers.size());
        combinations *= number.choices.size();
        if (combinations > variant_limit)
            member.fail(fmt::format("the numbers have more than the limit of {} combinations", variant_limit));
        numbers.push_back(std::move(number));
    }
    const std::size_t drawn = numbers.size();
    for (const JsonField& member : members) {
        if (!member["is"])
            continue;
        member.allow_only({"is", "decimals", "label", "unit"});
        StudentNumber number = named_number(member);
        number.value = rounded_to(read_number_or_maths(member["is"], std::span(numbers).first(drawn)),
                                  member["decimals"] ? member["decimals"].integer({0, drawn_decimals}) : 2);
        numbers.push_back(std::move(number));
    }
    return numbers;
}

Symbols number_symbols(std::span<const StudentNumber> numbers) {
    Symbols symbols;
    for (const StudentNumber& number : numbers) {
        const std::string spelling = number_spelling(number.value);
        Symbol symbol{.name = number.name, .source = Symbol::Source::definition};
        symbol.definition = parse_expression(spelling);
        bind_symbols(symbol.definition, symbols);
        symbol.label = number.label;
        symbol.unit = number.unit;
        symbol.decimals = static_cast<int>(spelling.size() - 1 - std::min(spelling.find('.'), spelling.size() - 1));
        symbols.push_back(std::move(symbol));
    }
    return symbols;
}

double read_number_or_maths(const JsonField& field, std::span<const StudentNumber> numbers) {
    if (!field.is_text() || numbers.empty())
        return field.number(any_number);
    SymbolValues values;
    for (const StudentNumber& number : numbers)
        values.push_back(Quantity::of(number.value));
    const Quantity result = evaluate(read_expression(field, number_symbols(numbers)), values);
    if (result.size != 1 || !result.known() || std::abs(result.number()) > largest_value)
        field.fail(fmt::format("with {}, this is not a number from {} to {}", numbers_text(numbers), -largest_value,
                               largest_value));
    return result.number();
}

std::string with_numbers_filled_in(std::string text, std::span<const StudentNumber> numbers) {
    for (const StudentNumber& number : numbers) {
        const std::string name = "{" + number.name + "}";
        std::string filled;
        std::size_t from = 0;
        for (std::size_t at = 0; (at = text.find(name, from)) != std::string::npos; from = at + name.size())
            filled.append(text, from, at - from).append(number_spelling(number.value));
        text = filled.append(text, from);
    }
    return text;
}

std::vector<Variant> all_variants(std::span<const StudentNumber> numbers) {
    std::vector<Variant> variants(1);
    Variant plain;
    for (const StudentNumber& number : numbers) {
        if (number.choices.empty())
            continue;
        plain.push_back(number.plain);
        std::vector<Variant> longer;
        for (const Variant& variant : variants)
            for (const double choice : number.choices)
                longer.emplace_back(variant).push_back(choice);
        variants = std::move(longer);
    }
    std::erase(variants, plain);
    return variants;
}

Variant variant_for(std::span<const StudentNumber> numbers, std::string_view student) {
    std::vector<std::string> words = name_words(student);
    const std::vector<Variant> variants = all_variants(numbers);
    if (words.empty() || variants.empty())
        return {};
    std::ranges::sort(words);
    // The first number's name takes part so that two students do not share their numbers in every lesson.
    return variants[random_key(hash_of(joined(words, " ")), hash_of(numbers[0].name)) % variants.size()];
}

std::string numbers_text(std::span<const StudentNumber> numbers) {
    std::vector<std::string> parts;
    for (const StudentNumber& number : numbers)
        if (!number.choices.empty())
            parts.push_back(number.name + " = " + with_unit(number_spelling(number.value), number.unit));
    return joined(parts, ", ");
}

} // namespace feelbench
