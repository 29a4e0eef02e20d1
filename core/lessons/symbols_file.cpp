#include "core/lessons/symbols_file.h"

#include "core/lessons/evaluate.h"

#include <fmt/ranges.h>

namespace feelbench {
namespace {

/// In the order of Symbol::Source.
const std::vector<std::string> source_keys{"vector", "point", "end", "number", "state",
                                           "before", "param", "is",  "free"};

Symbol::Source source_of(const JsonField& field) {
    const auto given = [&](const std::string& key) { return bool(field[key]); };
    if (std::ranges::count_if(source_keys, given) != 1)
        field.fail(fmt::format("a symbol has exactly one of the keys {}", fmt::join(source_keys, ", ")));
    return static_cast<Symbol::Source>(std::ranges::find_if(source_keys, given) - source_keys.begin());
}

/// Checks the key, fills in what follows from it, and says whether it names a vector.
bool read_source(const JsonField& field, const Symbols& earlier, const ParamTable& table, Symbol& symbol) {
    using Source = Symbol::Source;
    symbol.key = field.text();
    switch (symbol.source) {
    case Source::definition:
        symbol.definition = read_expression(field, earlier);
        symbol.size = symbol.definition.size;
        return false;
    case Source::param: {
        const Param* param = field.locate_errors([&] { return &table.at(symbol.key); });
        if (!param->is_numeric() && param->kind != Param::Kind::flag)
            field.fail("only a parameter that is a number, or true or false, can be a symbol");
        symbol.label = param->label;
        symbol.unit = param->unit;
        return false;
    }
    case Source::state:
    case Source::before:
        field.choice(state_keys());
        return state_is_vector(symbol.key);
    default:
        symbol.color = symbol.source == Source::number ? "" : symbol.key;
        return symbol.source != Source::number;
    }
}

void read_free_value(const JsonField& field, Symbol& symbol) {
    symbol.range.min = field["min"].number(any_number);
    symbol.range.max = field["max"].number(any_number);
    if (symbol.range.min >= symbol.range.max)
        field["max"].fail("it must be above min");
    if (field["step"])
        symbol.step = field["step"].number({1e-6, symbol.range.max - symbol.range.min});
    const JsonField value = field["free"];
    symbol.size = value.is_list() ? std::clamp(static_cast<int>(value.items().size()), 2, 3) : 1;
    symbol.value = read_quantity(value, symbol.range, symbol.size);
}

Symbol read_symbol(const JsonField& field, const Symbols& earlier, const ParamTable& table) {
    static const std::vector<std::string> axes{"xz", "xyz", "xy", "x", "y", "z"};
    std::vector<std::string> keys{"axes", "agent", "nth", "label", "unit", "color", "decimals"};
    keys.insert(keys.end(), source_keys.begin(), source_keys.end());
    if (field["free"])
        keys.insert(keys.end(), {"min", "max", "step"});
    field.allow_only(keys);
    if (!is_symbol_name(field.name()))
        field.fail("a symbol's name is a letter and then letters, digits or _, such as v_old or theta");
    if (std::ranges::count(earlier, field.name(), &Symbol::name) > 0)
        field.fail("this name is taken: t and dt and the challenge's numbers are symbols already");

    Symbol symbol{.name = field.name(), .source = source_of(field)};
    if (field["free"])
        read_free_value(field, symbol);
    if (!field["free"] && read_source(field[source_keys[static_cast<int>(symbol.source)]], earlier, table, symbol)) {
        symbol.axes = axes[field["axes"] ? field["axes"].choice(axes) : 0];
        symbol.size = static_cast<int>(symbol.axes.size());
    } else if (field["axes"]) {
        field["axes"].fail("only a vector or a point that the simulation gives has axes");
    }
    symbol.label = field["label"].text_or(symbol.label);
    symbol.unit = field["unit"].text_or(symbol.unit);
    symbol.color = field["color"].text_or(symbol.color);
    if (field["agent"])
        symbol.agent = field["agent"].integer({0, agent_limit});
    if (const JsonField nth = field["nth"]) {
        symbol.nth = read_expression(nth, earlier);
        if (symbol.source > Symbol::Source::number || symbol.nth->size != 1)
            nth.fail("this picks one of several marks of the same name, by maths that gives a number");
    }
    if (field["decimals"])
        symbol.decimals = field["decimals"].integer({0, 6});
    return symbol;
}

/// The part of a symbol that may use other symbols.
JsonField maths_of(const JsonField& symbol) {
    return symbol[symbol["nth"] ? "nth" : "is"];
}

bool uses_any(const Expression& expression, const std::vector<JsonField>& symbols) {
    if (expression.kind == Expression::Kind::name)
        return std::ranges::count(symbols, expression.text, &JsonField::name) > 0;
    return std::ranges::any_of(expression.operands, [&](const Expression& part) { return uses_any(part, symbols); });
}

} // namespace

Symbols read_symbols(const JsonField& field, const ParamTable& table, const Symbols& constants) {
    Symbols symbols = standard_symbols();
    symbols.insert(symbols.end(), constants.begin(), constants.end());
    // The keys of an object have no order, so a definition waits for the symbols that it uses.
    for (std::vector<JsonField> waiting = field.members(); !waiting.empty();) {
        const auto ready = std::ranges::find_if(waiting, [&](const JsonField& member) {
            const JsonField definition = maths_of(member);
            const std::string text = definition.text_or("0");
            return !uses_any(definition.locate_errors([&] { return parse_expression(text); }), waiting);
        });
        if (ready == waiting.end())
            maths_of(waiting[0]).fail("the definitions go round in a circle");
        symbols.push_back(read_symbol(*ready, symbols, table));
        waiting.erase(ready);
    }
    return symbols;
}

int read_symbol_name(const JsonField& field, const Symbols& symbols) {
    std::vector<std::string> names(symbols.size());
    std::ranges::transform(symbols, names.begin(), &Symbol::name);
    return static_cast<int>(field.choice(names));
}

Quantity read_quantity(const JsonField& field, Range range, int size) {
    if (size == 1)
        return Quantity::of(field.number(range));
    const std::vector<JsonField> parts = field.items();
    if (std::ssize(parts) != size)
        field.fail(fmt::format("expected a list of {} numbers", size));
    Quantity vector{.size = size};
    for (int part = 0; part < size; ++part)
        vector.parts[part] = parts[part].number(range);
    return vector;
}

Expression read_expression(const JsonField& field, const Symbols& symbols) {
    const std::string text = field.text();
    return field.locate_errors([&] {
        Expression expression = parse_expression(text);
        bind_symbols(expression, symbols);
        return expression;
    });
}

} // namespace feelbench
