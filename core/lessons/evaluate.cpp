#include "core/lessons/evaluate.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <array>

namespace feelbench {
namespace {

using Arguments = std::array<Quantity, 3>;

struct Function {
    std::string_view name;
    std::string_view takes; ///< a letter for each argument: n for a number, v for a vector
    bool gives_vector;
    Vec3 (*apply)(const Arguments& a);
};

constexpr Vec3 scalar(double number) {
    return {number, 0, 0};
}

const std::array functions{
    Function{"sqrt", "n", false, [](const Arguments& a) { return scalar(std::sqrt(a[0].number())); }},
    Function{"exp", "n", false, [](const Arguments& a) { return scalar(std::exp(a[0].number())); }},
    Function{"sin", "n", false, [](const Arguments& a) { return scalar(std::sin(radians(a[0].number()))); }},
    Function{"cos", "n", false, [](const Arguments& a) { return scalar(std::cos(radians(a[0].number()))); }},
    Function{"tan", "n", false, [](const Arguments& a) { return scalar(std::tan(radians(a[0].number()))); }},
    Function{"acos", "n", false,
             [](const Arguments& a) { return scalar(degrees(std::acos(clamp_length(a[0].number(), 1)))); }},
    Function{"atan", "n", false, [](const Arguments& a) { return scalar(degrees(std::atan(a[0].number()))); }},
    Function{"min", "nn", false, [](const Arguments& a) { return scalar(std::min(a[0].number(), a[1].number())); }},
    Function{"max", "nn", false, [](const Arguments& a) { return scalar(std::max(a[0].number(), a[1].number())); }},
    Function{"dot", "vv", false, [](const Arguments& a) { return scalar(glm::dot(a[0].parts, a[1].parts)); }},
    Function{"cross", "vv", true, [](const Arguments& a) { return glm::cross(a[0].parts, a[1].parts); }},
    Function{"limit", "vn", true, [](const Arguments& a) { return clamp_length(a[0].parts, a[1].number()); }},
};

const Function& function_named(const std::string& name) {
    const auto found = std::ranges::find(functions, name, &Function::name);
    if (found != functions.end())
        return *found;
    std::string names;
    for (const Function& function : functions)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", function.name);
    throw Error(fmt::format("there is no function {}; there are {}. To multiply, write *", excerpt(name), names));
}

void require(bool holds, std::string_view cause) {
    if (!holds)
        throw Error(std::string(cause));
}

int size_of_call(const Expression& call) {
    const Function& function = function_named(call.text);
    std::string given, wanted;
    for (const Expression& operand : call.operands)
        given += operand.size == 1 ? 'n' : 'v';
    for (const char letter : function.takes)
        wanted += fmt::format("{}{}", wanted.empty() ? "" : " and ", letter == 'n' ? "a number" : "a vector");
    require(given == function.takes, fmt::format("{} takes {}", function.name, wanted));
    const int size = call.operands[0].size;
    require(given != "vv" || size == call.operands[1].size, "the two vectors have different numbers of parts");
    require(function.name != "cross" || size == 3, "cross takes vectors of three parts");
    return function.gives_vector ? size : 1;
}

int size_of(const Expression& e) {
    using enum Expression::Kind;
    const int first = e.operands.empty() ? 1 : e.operands.front().size;
    const int last = e.operands.empty() ? 1 : e.operands.back().size;
    const bool numbers = std::ranges::all_of(e.operands, [](const Expression& operand) { return operand.size == 1; });
    switch (e.kind) {
    case call:
        return size_of_call(e);
    case component:
        require(first > 1, "only a vector has components");
        return 1;
    case vector:
        require(numbers && e.operands.size() <= 3, "a vector is two or three numbers");
        return static_cast<int>(e.operands.size());
    case length:
        return 1;
    case negate:
    case add:
    case subtract:
        require(first == last, "only two numbers, or two vectors with as many parts, can be added or subtracted");
        return first;
    case multiply:
        require(first == 1 || last == 1, "two vectors are multiplied with dot(a, b) or cross(a, b)");
        return std::max(first, last);
    case divide:
        require(last == 1, "nothing can be divided by a vector; its length is written |v|");
        return first;
    default:
        require(numbers, "only numbers can be compared or raised to a power; a vector's length is written |v|");
        return 1;
    }
}

bool comparison_holds(const std::string& sign, double a, double b) {
    return (sign.size() == 2 && a == b) || (sign[0] == '<' ? a < b : a > b);
}

Vec3 combine(const Expression& e, const Arguments& arguments) {
    using enum Expression::Kind;
    const auto& [a, b, c] = arguments;
    switch (e.kind) {
    case component:
        return scalar(a.parts[std::min(e.text[0] - 'x', a.size - 1)]);
    case call:
        return function_named(e.text).apply(arguments);
    case vector:
        return {a.number(), b.number(), c.number()};
    case length:
        return scalar(glm::length(a.parts));
    case negate:
        return -a.parts;
    case add:
        return a.parts + b.parts;
    case subtract:
        return a.parts - b.parts;
    case multiply:
        return a.size == 1 ? a.number() * b.parts : a.parts * b.number();
    case divide:
        return a.parts / b.number();
    case power:
        return scalar(std::pow(a.number(), b.number()));
    case compare:
        return scalar(comparison_holds(e.text, a.number(), b.number()) ? 1 : 0);
    case both:
        return scalar(a.is_true() && b.is_true() ? 1 : 0);
    case either:
        return scalar(a.is_true() || b.is_true() ? 1 : 0);
    default:
        return scalar(e.number);
    }
}

} // namespace

void bind_symbols(Expression& expression, const Symbols& symbols) {
    for (Expression& operand : expression.operands)
        bind_symbols(operand, symbols);
    if (expression.kind != Expression::Kind::name) {
        expression.size = size_of(expression);
        return;
    }
    const auto found = std::ranges::find(symbols, expression.text, &Symbol::name);
    if (found == symbols.end()) {
        std::vector<std::string> names(symbols.size());
        std::ranges::transform(symbols, names.begin(), &Symbol::name);
        throw Error(fmt::format("{} is not among the symbols in lesson.json; the nearest is {}",
                                excerpt(expression.text), nearest_word(expression.text, names)));
    }
    expression.symbol = static_cast<int>(found - symbols.begin());
    expression.size = found->size;
}

void bind_symbols(Formula& formula, const Symbols& symbols) {
    bind_symbols(formula.left, symbols);
    bind_symbols(formula.right, symbols);
    if (formula.left.size != formula.right.size)
        throw Error(fmt::format("the two sides differ in their number of parts: {} on the left and {} on the right",
                                formula.left.size, formula.right.size));
    if (formula.condition) {
        bind_symbols(*formula.condition, symbols);
        require(formula.condition->size == 1, "a condition is a comparison, such as |v| > 0");
    }
}

Quantity evaluate(const Expression& expression, const SymbolValues& values) {
    if (expression.kind == Expression::Kind::name)
        return values.at(expression.symbol);
    Arguments arguments;
    for (std::size_t index = 0; index < expression.operands.size(); ++index) {
        arguments.at(index) = evaluate(expression.operands[index], values);
        if (!arguments[index].known() && expression.kind != Expression::Kind::either)
            return Quantity::unknown(expression.size);
    }
    return {combine(expression, arguments), expression.size};
}

bool FormulaResult::agrees() const {
    return glm::distance(simulated.parts, computed.parts) <= 1e-6 * (1 + glm::length(simulated.parts));
}

FormulaResult evaluate(const Formula& formula, const SymbolValues& values) {
    FormulaResult result{.simulated = evaluate(formula.left, values), .computed = evaluate(formula.right, values)};
    result.applies = result.simulated.known() && result.computed.known() &&
                     (!formula.condition || evaluate(*formula.condition, values).is_true());
    return result;
}

void collect_symbols(const Expression& expression, std::vector<int>& found) {
    if (expression.symbol >= 0 && std::ranges::count(found, expression.symbol) == 0)
        found.push_back(expression.symbol);
    for (const Expression& operand : expression.operands)
        collect_symbols(operand, found);
}

} // namespace feelbench
