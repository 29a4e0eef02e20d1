#include "core/lessons/expression.h"

#include "core/io/text.h"

namespace feelbench {
namespace {

void finish_or_throw(ExpressionParser& parser) {
    parser.finish();
    if (parser.mistake())
        throw Error(parser.mistake()->cause);
}

} // namespace

Expression parse_expression(std::string_view text) {
    ExpressionParser parser(text);
    Expression expression = parser.any();
    finish_or_throw(parser);
    return expression;
}

Formula parse_formula(std::string_view text) {
    ExpressionParser parser(text);
    Formula formula{.left = parser.unconditional()};
    formula.exact = parser.take("=");
    if (!formula.exact && !parser.take("~") && !parser.take("≈"))
        parser.expected("= or ~");
    formula.right = parser.unconditional();
    if (parser.take_word("if")) {
        Expression condition = parser.unconditional();
        if (parser.sees_word("else"))
            formula.right = parser.choice(std::move(formula.right), std::move(condition));
        else
            formula.condition = std::move(condition);
    }
    finish_or_throw(parser);
    return formula;
}

std::vector<Expression> parse_equalities(std::string_view text) {
    ExpressionParser parser(text);
    std::vector<Expression> sides;
    do
        sides.push_back(parser.any());
    while (parser.take("="));
    finish_or_throw(parser);
    return sides;
}

} // namespace feelbench
