#include "core/lessons/evaluate.h"

#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {

void bind_symbols(Expression& expression, const Symbols& symbols) {
    std::vector<Variable> variables(symbols.size());
    std::ranges::transform(symbols, variables.begin(), [](const Symbol& symbol) {
        return Variable{symbol.name, symbol.size};
    });
    if (const auto mistake = bind_names(expression, variables, "among the symbols in lesson.json"))
        throw Error(mistake->cause);
}

void bind_symbols(Formula& formula, const Symbols& symbols) {
    bind_symbols(formula.left, symbols);
    bind_symbols(formula.right, symbols);
    if (formula.left.size != formula.right.size)
        throw Error(fmt::format("the two sides differ in their number of parts: {} on the left and {} on the right",
                                formula.left.size, formula.right.size));
    if (formula.condition) {
        bind_symbols(*formula.condition, symbols);
        if (formula.condition->size != 1)
            throw Error("a condition is a comparison, such as |v| > 0");
    }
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

} // namespace feelbench
