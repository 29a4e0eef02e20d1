#include "core/kernel/formula/functions.h"

namespace feelbench {
namespace {

Vec3 scalar(double number) {
    return {number, 0, 0};
}

bool comparison_holds(const std::string& sign, double a, double b) {
    return (sign.size() == 2 && a == b) || (sign[0] == '<' ? a < b : a > b);
}

Vec3 combine(const Expression& e, const Arguments& arguments) {
    using enum Expression::Kind;
    const Quantity& a = arguments[0];
    const Quantity& b = arguments[1];
    switch (e.kind) {
    case component:
        return scalar(a.parts[std::min(e.text[0] - 'x', a.size - 1)]);
    case call:
        return math_functions()[e.function].apply(arguments);
    case vector:
        return {a.number(), b.number(), arguments[2].number()};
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
        return scalar(power_of(a.number(), b.number()));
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

/// With a `fault` to set, it is safe.
Quantity value_of(const Expression& e, std::span<const Quantity> values, const Expression** fault) {
    using enum Expression::Kind;
    if (e.symbol >= 0)
        return values[e.symbol];
    if (e.kind == choose) {
        const Quantity condition = value_of(e.operands[1], values, fault);
        return condition.known() ? value_of(e.operands[condition.is_true() ? 0 : 2], values, fault)
                                 : Quantity::unknown(e.size);
    }
    Arguments arguments;
    for (std::size_t index = 0; index < e.operands.size(); ++index) {
        arguments[index] = value_of(e.operands[index], values, fault);
        if (!arguments[index].known() && e.kind != either)
            return Quantity::unknown(e.size);
        // So that "d > 0 and 1 / d > 2" is no fault.
        if (fault && (e.kind == both || e.kind == either) && arguments[index].is_true() == (e.kind == either))
            break;
    }
    const Quantity result{combine(e, arguments), e.size};
    if (!fault || result.known())
        return result;
    *fault = *fault ? *fault : &e;
    return {Vec3(0), e.size};
}

} // namespace

Quantity evaluate(const Expression& expression, std::span<const Quantity> values) {
    return value_of(expression, values, nullptr);
}

Quantity evaluate_safely(const Expression& expression, std::span<const Quantity> values, const Expression*& fault) {
    return value_of(expression, values, &fault);
}

} // namespace feelbench
