#include "core/lessons/typeset.h"

#include "core/lessons/evaluate.h"

#include <map>

namespace feelbench {
namespace {

using Form = Notation::Kind;

Notation text_run(Form form, std::string text) {
    return {.kind = form, .text = std::move(text)};
}

template <class... Parts>
Notation compose(Form form, Parts... parts) {
    Notation whole{.kind = form};
    (whole.parts.push_back(std::move(parts)), ...);
    return whole;
}

Notation name_notation(const std::string& word) {
    static const std::map<std::string, std::string> letters{
        {"alpha", "α"},  {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"theta", "θ"},
        {"lambda", "λ"}, {"mu", "μ"},   {"rho", "ρ"},   {"sigma", "σ"}, {"tau", "τ"},
        {"phi", "φ"},    {"psi", "ψ"},  {"omega", "ω"}, {"pi", "π"},    {"zeta", "ζ"}};
    if (word == "dt")
        return compose(Form::row, text_run(Form::upright, "Δ"), text_run(Form::italic, "t"));
    if (const auto letter = letters.find(word); letter != letters.end())
        return text_run(Form::italic, letter->second);
    return text_run(word.size() == 1 && word[0] > '9' ? Form::italic : Form::upright, word);
}

/// Whether it is printed as a word, and not as a letter.
bool is_word(const std::string& name) {
    return name.size() > 2 && name_notation(name).kind == Form::upright;
}

Notation bracketed_list(std::vector<Notation> items, bool stacked) {
    Notation list{.kind = stacked ? Form::column : Form::row};
    for (Notation& item : items) {
        if (!stacked && !list.parts.empty())
            list.parts.push_back(text_run(Form::upright, ", "));
        list.parts.push_back(std::move(item));
    }
    return compose(Form::brackets, std::move(list));
}

Notation value_notation(const Quantity& value, int decimals, bool trim, bool in_text) {
    std::vector<Notation> parts;
    for (int axis = 0; axis < value.size; ++axis) {
        const double number = value.known() ? value.parts[axis] : Quantity::unknown().number();
        parts.push_back(text_run(Form::upright, (trim ? short_decimal_text : decimal_text)(number, decimals)));
    }
    return value.size == 1 ? parts[0] : bracketed_list(std::move(parts), !in_text);
}

bool starts_with_digit(const Notation& notation) {
    if (notation.kind == Form::row || notation.kind == Form::superscript)
        return starts_with_digit(notation.parts.front());
    return notation.kind == Form::upright && !notation.text.empty() && notation.text[0] >= '0' &&
           notation.text[0] <= '9';
}

class Typesetter {
    using enum Expression::Kind;
    /// How tightly a thing holds together; what is looser than its place needs gets brackets.
    enum Binding { choice, logic, relation, sum, negative, product, atom };

public:
    Typesetter(const Symbols& symbols, const NotationStyle& style, const Expression* whole = nullptr)
        : symbols_(symbols), style_(style), whole_(whole) {}

    Notation set(const Expression& e) const {
        const auto& operands = e.operands;
        switch (e.kind) {
        case number:
            return text_run(Form::upright, e.text);
        case name:
            return variable(e, "");
        case component:
            return operands[0].kind == name
                       ? variable(operands[0], e.text)
                       : compose(Form::subscript, at_least(atom, operands[0]), name_notation(e.text));
        case call:
            return function(e);
        case total:
            return style_.values ? worked_out(e)
                                 : compose(Form::row, text_run(Form::upright, e.text == "sum" ? "Σ" : e.text),
                                           bracketed_list(all(operands), false));
        case choose:
            return infix(infix(at_least(logic, operands[0]), "if", at_least(logic, operands[1])), "else",
                         set(operands[2]));
        case vector:
            return bracketed_list(all(operands), !style_.in_text);
        case length:
            return style_.values && &e != whole_ ? worked_out(e) : compose(Form::bars, set(operands[0]));
        case negate:
            return compose(Form::row, text_run(Form::upright, "−"), at_least(product, operands[0]));
        case add:
        case subtract:
            return infix(at_least(sum, operands[0]), e.kind == add ? "+" : "−", at_least(product, operands[1]));
        case multiply:
            return times(operands[0], operands[1]);
        case divide:
            return style_.in_text ? compose(Form::row, at_least(negative, operands[0]), text_run(Form::upright, "/"),
                                            at_least(atom, operands[1]))
                                  : compose(Form::fraction, set(operands[0]), set(operands[1]));
        case power:
            return compose(Form::superscript, base(operands[0]), exponent(operands[1]));
        case compare:
            return infix(set(operands[0]), e.text == "<=" ? "≤" : e.text == ">=" ? "≥" : e.text, set(operands[1]));
        default:
            return infix(at_least(relation, operands[0]), e.kind == both ? "and" : "or",
                         at_least(relation, operands[1]));
        }
    }

private:
    static Notation infix(Notation left, std::string sign, Notation right) {
        return compose(Form::row, std::move(left), text_run(Form::sign, std::move(sign)), std::move(right));
    }

    static Notation spaced(Notation left, Notation right) {
        return compose(Form::row, std::move(left), text_run(Form::upright, "\u2009"), std::move(right));
    }

    std::vector<Notation> all(const std::vector<Expression>& expressions) const {
        std::vector<Notation> notations(expressions.size());
        std::ranges::transform(expressions, notations.begin(), [this](const Expression& e) { return set(e); });
        return notations;
    }

    Binding binding(const Expression& e, const Notation& notation) const {
        switch (e.kind) {
        case choose:
            return choice;
        case both:
        case either:
            return logic;
        case compare:
            return relation;
        case add:
        case subtract:
            return sum;
        case negate:
            return negative;
        case multiply:
            return plain_text(notation).starts_with("−") ? negative : product;
        case divide:
            return style_.in_text ? product : atom;
        case call:
            return e.text == "dot" || e.text == "cross" || e.text == "transform" ? product : atom;
        default:
            return notation.text.starts_with("−") ? negative : atom;
        }
    }

    Notation at_least(Binding needed, const Expression& e) const {
        Notation notation = set(e);
        return binding(e, notation) >= needed ? notation : compose(Form::brackets, std::move(notation));
    }

    Notation base(const Expression& e) const {
        return e.kind == divide || e.kind == power ? compose(Form::brackets, set(e)) : at_least(atom, e);
    }

    Notation exponent(const Expression& e) const { return Typesetter(symbols_, {style_.values, true}).set(e); }

    /// Letters stand side by side; numbers and words need a sign between them.
    Notation times(const Expression& a, const Expression& b) const {
        const bool tight = a.kind == call || (style_.in_text && a.kind == divide);
        Notation left = at_least(tight ? atom : negative, a);
        Notation right = at_least(b.kind == call ? atom : product, b);
        // Beside a vector or a word, a cross or a dot would read as a product of vectors.
        const bool words = !style_.values && (has_word_at_edge(a) || has_word_at_edge(b));
        if (words || style_.values || starts_with_digit(right))
            return infix(std::move(left), words || a.size > 1 || b.size > 1 ? "∗" : "×", std::move(right));
        return spaced(std::move(left), std::move(right));
    }

    static bool has_word_at_edge(const Expression& e) {
        if (e.kind == multiply || e.kind == negate)
            return has_word_at_edge(e.operands.back());
        return e.kind == name && is_word(e.text.substr(0, e.text.find('_')));
    }

    /// All but the last operand are its columns.
    Notation matrix_product(const Expression& e) const {
        Notation columns;
        for (const Expression& operand : std::span(e.operands).first(e.operands.size() - 1)) {
            Notation column = set(operand);
            if (column.kind == Form::brackets && !style_.in_text)
                column = {.parts = column.parts, .color = column.color};
            if (!columns.parts.empty())
                columns.parts.push_back(text_run(Form::upright, "  "));
            columns.parts.push_back(std::move(column));
        }
        return spaced(compose(Form::brackets, std::move(columns)), at_least(atom, e.operands.back()));
    }

    Notation function(const Expression& e) const {
        const auto& operands = e.operands;
        if (e.text == "abs" || e.text == "length")
            return compose(Form::bars, set(operands[0]));
        if (e.text == "transform" && operands.size() > 2)
            return matrix_product(e);
        if (e.text == "sqrt")
            return compose(Form::root, set(operands[0]));
        if (e.text == "exp")
            return compose(Form::superscript, text_run(Form::upright, "e"), exponent(operands[0]));
        if ((e.text == "dot" || e.text == "cross") && operands.size() == 2)
            return infix(at_least(atom, operands[0]), e.text == "dot" ? "·" : "×", at_least(atom, operands[1]));
        const bool bare = operands.size() == 1 && operands[0].kind == name && !style_.values && e.text.size() <= 4 &&
                          !has_word_at_edge(operands[0]);
        return bare ? spaced(text_run(Form::upright, e.text), set(operands[0]))
                    : compose(Form::row, text_run(Form::upright, e.text), bracketed_list(all(operands), false));
    }

    /// A length within a longer formula reads better as one number than as bars round a column of them.
    Notation worked_out(const Expression& e) const {
        return typeset_value(evaluate(e, *style_.values), e, symbols_).parts[0];
    }

    Notation variable(const Expression& e, const std::string& axis) const {
        const auto symbol = std::ranges::find(symbols_, e.text, &Symbol::name);
        if (symbol == symbols_.end())
            return letter(e.text, false, axis);
        Notation notation = style_.values ? substitute(*symbol, style_.values->at(symbol - symbols_.begin()), axis)
                                          : letter(e.text, symbol->size > 1 && axis.empty(), axis);
        notation.color = symbol->color;
        return notation;
    }

    Notation substitute(const Symbol& symbol, Quantity value, const std::string& axis) const {
        if (!axis.empty() && value.known())
            value = Quantity::of(value.parts[std::min(axis[0] - 'x', value.size - 1)]);
        value.size = axis.empty() ? value.size : 1;
        const bool constant = symbol.source == Symbol::Source::param;
        Notation notation = value_notation(value, constant ? 4 : symbol.decimals, constant, style_.in_text);
        if (symbol.unit == "°" && value.size == 1)
            notation.text += "°";
        return notation;
    }

    /// "v_old" is a v with "old" below it, but "max_speed" is two words.
    static Notation letter(const std::string& word, bool is_vector, const std::string& axis) {
        auto split = std::min(word.find('_'), word.size());
        if (is_word(word.substr(0, split)) && split + 2 < word.size())
            split = word.size() - (word.ends_with("_old") ? 4 : 0);
        Notation head = name_notation(word.substr(0, split));
        if (is_vector)
            head = compose(Form::arrow, std::move(head));
        std::string index = word.substr(std::min(split + 1, word.size()));
        index += index.empty() || axis.empty() ? axis : "," + axis;
        return index.empty() ? head : compose(Form::subscript, std::move(head), name_notation(index));
    }

    const Symbols& symbols_;
    NotationStyle style_;
    const Expression* whole_;
};

} // namespace

Notation typeset(const Expression& expression, const Symbols& symbols, const NotationStyle& style) {
    return Typesetter(symbols, style, &expression).set(expression);
}

Notation typeset_value(const Quantity& value, const Expression& expression, const Symbols& symbols, bool in_text) {
    std::vector<int> used;
    collect_symbols(expression, used);
    const Symbol like = used.empty() ? Symbol{} : symbols.at(used[0]);
    // A product or a ratio has a unit of its own, which only a symbol defined as that can state.
    using enum Expression::Kind;
    const auto kinds = {name, component, length, add, subtract, negate};
    const bool same_unit = std::ranges::count(kinds, expression.kind) > 0;
    Notation notation = compose(Form::row, value_notation(value, like.decimals, false, in_text),
                                text_run(Form::upright, same_unit ? with_unit("", like.unit) : ""));
    notation.parts[0].color = same_unit ? like.color : "";
    return notation;
}

Notation typeset_in_text(std::string_view source, const Symbols& symbols) {
    Notation line;
    for (const Expression& side : parse_equalities(source)) {
        if (!line.parts.empty())
            line.parts.push_back({.kind = Notation::Kind::sign, .text = "="});
        line.parts.push_back(typeset(side, symbols, {.in_text = true}));
    }
    return line;
}

Notation after_sign(std::string sign, Notation notation) {
    return {.parts = {{.kind = Notation::Kind::sign, .text = std::move(sign)}, std::move(notation)}};
}

std::string plain_text(const Notation& notation) {
    const auto part = [&](std::size_t index) { return plain_text(notation.parts.at(index)); };
    const auto grouped = [&](std::size_t index) {
        return notation.parts.at(index).kind == Form::row ? "(" + part(index) + ")" : part(index);
    };
    switch (notation.kind) {
    case Form::sign:
        return " " + notation.text + " ";
    case Form::fraction:
        return grouped(0) + "/" + grouped(1);
    case Form::root:
        return "sqrt(" + part(0) + ")";
    case Form::superscript:
        return part(0) + "^" + grouped(1);
    case Form::subscript:
        return part(0) + "_" + part(1);
    case Form::brackets:
        return "(" + part(0) + ")";
    case Form::bars:
        return "|" + part(0) + "|";
    default:
        std::string text = notation.text == "\u2009" ? " " : notation.text;
        for (std::size_t index = 0; index < notation.parts.size(); ++index)
            text += (index > 0 && notation.kind == Form::column ? ", " : "") + part(index);
        return text;
    }
}

} // namespace feelbench
