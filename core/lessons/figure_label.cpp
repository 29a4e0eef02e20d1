#include "core/lessons/figure_label.h"

#include "core/lessons/evaluate.h"

#include <fmt/ranges.h>

namespace feelbench {
namespace {

using LabelPiece = FigureLabel::Piece;

/// The first symbol whose unit the whole has too, or null.
const Symbol* symbol_alike(const Expression& expression, const Symbols& symbols) {
    using enum Expression::Kind;
    if (expression.kind == name)
        return &symbols.at(expression.symbol);
    const auto keep_the_unit = {component, vector, length, add, subtract, negate};
    if (std::ranges::count(keep_the_unit, expression.kind) > 0)
        for (const Expression& operand : expression.operands)
            if (const Symbol* symbol = symbol_alike(operand, symbols))
                return symbol;
    return nullptr;
}

Notation label_words(std::string_view words) {
    return {.kind = Notation::Kind::upright, .text = std::string(words)};
}

LabelPiece label_value(std::string_view maths, const Symbols& symbols, ValueFormat format, const ValueFormat& chosen) {
    LabelPiece piece{.kind = maths.empty() ? LabelPiece::Kind::own_value : LabelPiece::Kind::value};
    if (!maths.empty()) {
        piece.value = parse_expression(maths);
        bind_symbols(piece.value, symbols);
        format = format_of(piece.value, symbols);
    }
    piece.unit = chosen.unit.value_or(format.unit.value_or(""));
    piece.decimals = chosen.decimals.value_or(format.decimals.value_or(2));
    return piece;
}

std::string label_value_text(const Quantity& value, const LabelPiece& piece) {
    if (!value.known())
        return "?";
    std::vector<std::string> parts(value.size);
    for (int axis = 0; axis < value.size; ++axis)
        parts[axis] = decimal_text(value.parts[axis], piece.decimals);
    return with_unit(value.size == 1 ? parts[0] : fmt::format("({})", fmt::join(parts, ", ")), piece.unit);
}

} // namespace

ValueFormat format_of(const Expression& expression, const Symbols& symbols) {
    const Symbol* symbol = symbol_alike(expression, symbols);
    return symbol ? ValueFormat{symbol->unit, symbol->decimals} : ValueFormat();
}

FigureLabel parse_label(std::string_view text, const Symbols& symbols, const ValueFormat& own,
                        const ValueFormat& chosen) {
    constexpr std::size_t longest = 200;
    if (text.size() > longest)
        throw Error(fmt::format("a label is longer than the limit of {} bytes", longest));
    FigureLabel label;
    while (!text.empty()) {
        const std::size_t open = std::min(text.find_first_of("${"), text.size());
        if (open > 0)
            label.pieces.push_back({.fixed = label_words(text.substr(0, open))});
        if (open == text.size())
            break;
        const char closer = text[open] == '$' ? '$' : '}';
        const std::size_t close = text.find(closer, open + 1);
        if (close == std::string_view::npos)
            throw Error(fmt::format("the label opens {} and never closes it with {}", text[open], closer));
        const std::string_view maths = text.substr(open + 1, close - open - 1);
        label.pieces.push_back(closer == '$' ? LabelPiece{.fixed = typeset_in_text(maths, symbols)}
                                             : label_value(maths, symbols, own, chosen));
        text.remove_prefix(close + 1);
    }
    return label;
}

Notation label_notation(const FigureLabel& label, const SymbolValues& values, const Quantity& own) {
    Notation row;
    for (const LabelPiece& piece : label.pieces)
        row.parts.push_back(
            piece.kind == LabelPiece::Kind::fixed
                ? piece.fixed
                : label_words(label_value_text(
                      piece.kind == LabelPiece::Kind::value ? evaluate(piece.value, values) : own, piece)));
    return row;
}

} // namespace feelbench
