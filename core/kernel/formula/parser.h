#pragma once

#include "core/kernel/formula/expression.h"

namespace feelbench {

/// Reads one line of maths by recursive descent. After a mistake it takes nothing more, and what it returns is void.
class ExpressionParser {
public:
    /// `start` is where the line is in its text.
    explicit ExpressionParser(std::string_view line, std::size_t start = 0);

    Expression any();
    /// Stops before an "if".
    Expression unconditional();
    /// Having read "chosen if condition", reads the rest from "else".
    Expression choice(Expression chosen, Expression condition);
    /// Reads "NAME =", if that comes next.
    std::optional<Expression> definition();

    bool take(std::string_view token);
    bool sees_word(std::string_view word);
    bool take_word(std::string_view word) { return sees_word(word) && take(word); }
    /// Fails, saying what should have come next.
    void expected(std::string_view what);
    /// Fails unless all was read.
    void finish();

    const std::optional<Mistake>& mistake() const { return mistake_; }

private:
    using Kind = Expression::Kind;

    std::size_t next_place();
    void fail(std::size_t from, std::size_t to, std::string cause);
    Expression node(Kind kind, std::size_t from, std::vector<Expression> operands, std::string_view text = {}) const;
    Expression join(Kind kind, Expression left, Expression (ExpressionParser::*right)(), std::string_view text = {});
    Expression nested(Expression (ExpressionParser::*part)());
    bool take_minus();
    std::string take_while(bool (*wanted)(char));
    Expression conjunction();
    Expression comparison();
    Expression sum();
    Expression product();
    Expression signed_power();
    Expression primary();
    Expression literal();
    std::vector<Expression> list();

    std::string_view rest_;
    std::size_t end_;       ///< of the line
    std::size_t taken_ = 0; ///< the end of the last token
    int depth_ = 0;
    std::optional<Mistake> mistake_;
};

bool is_symbol_name(std::string_view text);

} // namespace feelbench
