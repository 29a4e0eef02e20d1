#include "core/rules/working.h"

namespace feelbench {
namespace {

bool is_written_out(const Expression& e) {
    using enum Expression::Kind;
    return e.kind == number ||
           ((e.kind == vector || e.kind == negate) && std::ranges::all_of(e.operands, is_written_out));
}

int time_order_of(const Expression& e, const std::vector<int>& orders) {
    using enum Expression::Kind;
    const auto operand = [&](std::size_t index) { return time_order_of(e.operands[index], orders); };
    if (e.symbol >= 0)
        return orders[e.symbol];
    if (e.operands.empty() || e.kind == compare || e.text == "normalize")
        return 0;
    if (e.kind == multiply || e.text == "dot" || e.text == "cross")
        return operand(0) + operand(1);
    if (e.kind == divide)
        return operand(0) - operand(1);
    if (e.kind == power)
        return operand(0) * static_cast<int>(std::min(e.operands[1].number, 2.0));
    if (e.text == "sqrt")
        return operand(0) / 2;
    // A sum or a choice has the unit of any part that has one, since a plain number could stand for anything.
    for (std::size_t index = 0; index < e.operands.size(); ++index)
        if (const int order = operand(index); order != 0)
            return order;
    return 0;
}

} // namespace

Symbols symbols_of(const Program& program) {
    constexpr std::array colors{"orange", "yellow", "pink", "blue", "grey"};
    Symbols symbols;
    std::size_t colored = 0;
    for (const Variable& variable : program.variables) {
        const bool is_step = symbols.size() >= program.input_count + program.remembered.size();
        Symbol& symbol = symbols.emplace_back(Symbol{.name = variable.name, .size = variable.size});
        symbol.unit = variable.unit;
        // Enough that the working adds up, where a tick's length or its share of a gap is small.
        if (variable.size == 1)
            symbol.decimals = is_step ? 3 : variable.name == "t" || variable.name == "dt" ? 4 : 2;
        if (!is_step && (variable.name == "id" || variable.name == "first" || variable.name == "neighbours"))
            symbol.decimals = 0;
        if (symbols.size() == program.variables.size())
            symbol.color = "red";
        else if (variable.name == "velocity" || variable.name == "desired")
            symbol.color = "agent." + variable.name;
        else if (is_step && variable.size > 1 && !variable.name.empty())
            symbol.color = colors[colored++ % colors.size()];
    }
    if (std::string& name = symbols.back().name; name.empty())
        for (name = signature_of(program.kind).result.name; program.find(name) >= 0;)
            name += "2";
    return symbols;
}

std::vector<WorkedLine> work_out(const Program& program, const Symbols& symbols, const SymbolValues* values) {
    std::vector<WorkedLine> lines;
    for (const auto& [kind, variable, expression] : program.steps) {
        if (kind != RuleStep::Kind::line)
            continue;
        const Expression name{.kind = Expression::Kind::name, .text = symbols[variable].name, .symbol = variable};
        WorkedLine& line = lines.emplace_back(typeset(name, symbols), after_sign("=", typeset(expression, symbols)));
        if (!values || is_written_out(expression))
            continue;
        if (expression.symbol < 0)
            line.numbers = after_sign("=", typeset(expression, symbols, {.values = values}));
        line.result = after_sign("=", typeset_value(values->at(variable), name, symbols));
    }
    return lines;
}

std::vector<int> time_orders(const Program& program) {
    std::vector<int> orders;
    orders.reserve(program.variables.size());
    for (const Variable& variable : program.variables)
        orders.push_back(variable.unit == "m/s²" ? 2 : variable.unit == "m/s" ? 1 : variable.unit == "s" ? -1 : 0);
    for (const RuleStep& step : program.steps)
        if (program.variables[step.variable].unit.empty())
            orders[step.variable] = std::clamp(time_order_of(step.expression, orders), -4, 4);
    return orders;
}

} // namespace feelbench
