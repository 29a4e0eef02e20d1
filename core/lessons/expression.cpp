#include "core/lessons/expression.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace feelbench {
namespace {

/// It also bounds the depth of every walk over the tree.
constexpr std::size_t longest_expression = 300;

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
bool continues_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/// Recursive descent, one function for each level of precedence.
class ExpressionParser {
    using enum Expression::Kind;

public:
    explicit ExpressionParser(std::string_view text) : rest_(text) {
        if (text.size() > longest_expression)
            throw Error(fmt::format("the maths is longer than the limit of {} characters", longest_expression));
    }

    Expression any() {
        Expression left = conjunction();
        while (take_word("or"))
            left = join(either, std::move(left), conjunction());
        return left;
    }

    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(token))
            return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    bool take_word(std::string_view word) {
        rest_ = trimmed(rest_);
        return (rest_.size() <= word.size() || !continues_name(rest_[word.size()])) && take(word);
    }

    void finish() const {
        if (!trimmed(rest_).empty())
            expected("an operator, such as * to multiply,");
    }

    [[noreturn]] void expected(std::string_view what) const {
        const std::string_view rest = trimmed(rest_);
        throw Error(rest.empty() ? fmt::format("expected {} at the end", what)
                                 : fmt::format("expected {} before \"{}\"", what, excerpt(rest)));
    }

private:
    static Expression wrap(Expression::Kind kind, Expression operand, std::string_view text = {}) {
        Expression wrapped{.kind = kind, .text = std::string(text)};
        wrapped.operands.push_back(std::move(operand));
        return wrapped;
    }

    static Expression join(Expression::Kind kind, Expression left, Expression right, std::string_view text = {}) {
        Expression joined = wrap(kind, std::move(left), text);
        joined.operands.push_back(std::move(right));
        return joined;
    }

    /// Word processors put a dash in its place.
    bool take_minus() { return take("-") || take("−") || take("–"); }

    std::string take_while(bool (*wanted)(char)) {
        std::string taken(rest_.begin(), std::ranges::find_if_not(rest_, wanted));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    Expression conjunction() {
        Expression left = comparison();
        while (take_word("and"))
            left = join(both, std::move(left), comparison());
        return left;
    }

    Expression comparison() {
        Expression left = sum();
        for (const std::string_view sign : {"<=", ">=", "<", ">"})
            if (take(sign))
                return join(compare, std::move(left), sum(), sign);
        return left;
    }

    Expression sum() {
        for (Expression left = product();;) {
            if (take("+"))
                left = join(add, std::move(left), product());
            else if (take_minus())
                left = join(subtract, std::move(left), product());
            else
                return left;
        }
    }

    Expression product() {
        for (Expression left = signed_power();;) {
            if (take("*"))
                left = join(multiply, std::move(left), signed_power());
            else if (take("/"))
                left = join(divide, std::move(left), signed_power());
            else
                return left;
        }
    }

    Expression signed_power() {
        if (take_minus())
            return wrap(negate, signed_power());
        Expression base = primary();
        if (take(".")) {
            const std::string axis = take_while(continues_name);
            if (axis != "x" && axis != "y" && axis != "z")
                throw Error(fmt::format("a component is .x, .y or .z, not .{}", axis));
            base = wrap(component, std::move(base), axis);
        }
        return take("^") ? join(power, std::move(base), signed_power()) : base;
    }

    Expression primary() {
        if (take("(")) {
            std::vector<Expression> items = list();
            return items.size() == 1 ? std::move(items[0]) : Expression{.kind = vector, .operands = std::move(items)};
        }
        if (take("|")) {
            Expression inside = sum();
            if (!take("|"))
                expected("a closing |");
            return wrap(length, std::move(inside));
        }
        if (!rest_.empty() && is_digit(rest_[0]))
            return literal();
        if (rest_.empty() || !is_letter(rest_[0]))
            expected("a number, a name or a bracket");
        Expression named{.kind = name, .text = take_while(continues_name)};
        if (take("(")) {
            named.kind = call;
            named.operands = list();
        }
        return named;
    }

    Expression literal() {
        const std::string digits = take_while([](char c) { return is_digit(c) || c == '.'; });
        const auto value = parse_number(digits);
        if (!value)
            throw Error(fmt::format("{} is not a number", excerpt(digits)));
        return {.kind = number, .text = digits, .number = *value};
    }

    std::vector<Expression> list() {
        std::vector<Expression> items;
        do
            items.push_back(any());
        while (take(","));
        if (!take(")"))
            expected("a closing bracket");
        return items;
    }

    std::string_view rest_;
};

} // namespace

Expression parse_expression(std::string_view text) {
    ExpressionParser parser(text);
    Expression expression = parser.any();
    parser.finish();
    return expression;
}

Formula parse_formula(std::string_view text) {
    ExpressionParser parser(text);
    Formula formula{.left = parser.any()};
    formula.exact = parser.take("=");
    if (!formula.exact && !parser.take("~") && !parser.take("≈"))
        parser.expected("= or ~");
    formula.right = parser.any();
    if (parser.take_word("if"))
        formula.condition = parser.any();
    parser.finish();
    return formula;
}

std::vector<Expression> parse_equalities(std::string_view text) {
    ExpressionParser parser(text);
    std::vector<Expression> sides;
    do
        sides.push_back(parser.any());
    while (parser.take("="));
    parser.finish();
    return sides;
}

bool is_symbol_name(std::string_view text) {
    return !text.empty() && is_letter(text[0]) && std::ranges::all_of(text, continues_name) && text != "and" &&
           text != "or" && text != "if";
}

} // namespace feelbench
