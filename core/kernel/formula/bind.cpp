#include "core/kernel/formula/functions.h"
#include "core/kernel/params/words.h"

namespace feelbench {
namespace {

template <class Items>
std::string nearest_name(std::string_view word, const Items& items) {
    std::vector<std::string> names;
    for (const auto& item : items)
        if (!item.name.empty())
            names.emplace_back(item.name);
    return nearest_word(word, names);
}

std::string what_it_takes(const MathFunction& function) {
    std::vector<std::string_view> kinds;
    kinds.reserve(function.takes.size());
    for (const char letter : function.takes)
        kinds.emplace_back(letter == 'n'   ? "a number"
                           : letter == 'v' ? "a vector"
                           : letter == '3' ? "a vector of three parts"
                                           : "a number or a vector");
    return message(function.name, " takes ", joined(kinds, " and "), ": ", function.example);
}

Failure bind_call(Expression& call) {
    const std::span<const MathFunction> functions = math_functions();
    for (int index = 0; index < std::ssize(functions); ++index)
        if (functions[index].name == call.text &&
            (call.function < 0 || functions[index].takes.size() == call.operands.size()))
            call.function = index;
    if (call.function < 0)
        return message("there is no function ", excerpt(call.text), "; did you mean ",
                       nearest_name(call.text, functions), "? To multiply, write *");
    const MathFunction& function = functions[call.function];
    if (function.takes.size() != call.operands.size())
        return what_it_takes(function);
    const int size = call.operands[0].size;
    for (std::size_t index = 0; index < call.operands.size(); ++index) {
        const char letter = function.takes[index];
        const int given = call.operands[index].size;
        if (letter == 'n' ? given != 1 : letter == 'v' ? given == 1 : letter == '3' && given != 3)
            return what_it_takes(function);
        if (letter != 'n' && given != size)
            return std::min(given, size) == 1 ? message(function.name, " cannot mix a number and a vector")
                                              : "the two vectors have different numbers of parts";
    }
    if (function.name == "transform" && size != std::ssize(call.operands) - 1)
        return "a matrix has as many columns as its vectors have parts";
    call.size = function.gives_number ? 1 : size;
    return std::nullopt;
}

Failure bind_name(Expression& name, std::span<const Variable> variables, std::string_view known_as) {
    const auto found = std::ranges::find(variables, name.text, &Variable::name);
    if (found != variables.end()) {
        name.symbol = static_cast<int>(found - variables.begin());
        name.size = found->size;
    } else if (name.text == "pi") {
        name.number = pi;
    } else {
        return message(excerpt(name.text), " is not ", known_as, "; did you mean ", nearest_name(name.text, variables),
                       "?");
    }
    return std::nullopt;
}

Failure unless(bool holds, std::string_view cause) {
    return holds ? std::nullopt : Failure(cause);
}

Failure bind_operator(Expression& e) {
    using enum Expression::Kind;
    const int first = e.operands.empty() ? 1 : e.operands.front().size;
    const int last = e.operands.empty() ? 1 : e.operands.back().size;
    const bool numbers = std::ranges::all_of(e.operands, [](const Expression& operand) { return operand.size == 1; });
    e.size = std::max(first, last);
    switch (e.kind) {
    case component:
        e.size = 1;
        return unless(first > 1, "only a vector has components");
    case vector:
        e.size = static_cast<int>(e.operands.size());
        return unless(numbers && e.size <= 3, "a vector is two or three numbers");
    case length:
        e.size = 1;
        return std::nullopt;
    case negate:
    case add:
    case subtract:
        return unless(first == last, std::min(first, last) == 1
                                         ? "a number and a vector cannot be added or subtracted"
                                         : "only vectors with as many parts can be added or subtracted");
    case multiply:
        return unless(first == 1 || last == 1, "two vectors are multiplied with dot(a, b) or cross(a, b)");
    case divide:
        return unless(last == 1, "nothing can be divided by a vector; its length is written |v|");
    case choose:
        if (e.operands[1].size != 1)
            return "a condition is a comparison, such as |v| > 0";
        return unless(first == last, "the two choices must both be numbers, or vectors with as many parts");
    default:
        return unless(numbers, "only numbers can be compared or raised to a power; a vector's length is written |v|");
    }
}

} // namespace

std::optional<Mistake> bind_names(Expression& expression, std::span<const Variable> variables,
                                  std::string_view known_as) {
    using enum Expression::Kind;
    if (expression.kind == total)
        return std::nullopt;
    for (Expression& operand : expression.operands)
        if (auto mistake = bind_names(operand, variables, known_as))
            return mistake;
    Failure cause = expression.kind == name   ? bind_name(expression, variables, known_as)
                    : expression.kind == call ? bind_call(expression)
                                              : bind_operator(expression);
    return cause ? std::optional(Mistake{expression.where, std::move(*cause)}) : std::nullopt;
}

void collect_symbols(const Expression& expression, std::vector<int>& found) {
    if (expression.symbol >= 0 && std::ranges::count(found, expression.symbol) == 0)
        found.push_back(expression.symbol);
    for (const Expression& operand : expression.operands)
        collect_symbols(operand, found);
}

} // namespace feelbench
