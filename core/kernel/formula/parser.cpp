#include "core/kernel/formula/parser.h"

#include "core/kernel/params/words.h"

namespace feelbench {
namespace {

// These two bound the depth of every walk over the tree.
constexpr std::size_t longest_line = 300;
constexpr int deepest_nesting = 32;

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
bool continues_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/// Of digits with at most one point. Up to 15 digits it is the nearest double, on every platform.
double decimal_value(std::string_view digits) {
    double whole = 0;
    double scale = 1;
    bool in_fraction = false;
    for (const char c : digits) {
        whole = c == '.' ? whole : whole * 10 + (c - '0');
        scale *= in_fraction ? 10 : 1;
        in_fraction = in_fraction || c == '.';
    }
    return whole / scale;
}

std::vector<Expression> only(Expression operand) {
    std::vector<Expression> operands;
    operands.push_back(std::move(operand));
    return operands;
}

} // namespace

ExpressionParser::ExpressionParser(std::string_view line, std::size_t start) : rest_(line), end_(start + line.size()) {
    if (line.size() > longest_line)
        fail(start, end_, message("the maths is longer than the limit of ", longest_line, " characters"));
}

std::size_t ExpressionParser::next_place() {
    if (!rest_.empty())
        rest_.remove_prefix(trimmed(rest_).empty() ? rest_.size() : trimmed(rest_).data() - rest_.data());
    return end_ - rest_.size();
}

void ExpressionParser::fail(std::size_t from, std::size_t to, std::string cause) {
    if (!mistake_)
        mistake_ = {{from, to}, std::move(cause)};
    rest_ = {};
}

void ExpressionParser::expected(std::string_view what) {
    const std::size_t from = next_place();
    if (rest_.empty())
        fail(taken_, taken_, message("expected ", what, " at the end"));
    else
        fail(from, from + std::min(rest_.find(' '), rest_.size()),
             message("expected ", what, " before \"", excerpt(trimmed(rest_)), "\""));
}

void ExpressionParser::finish() {
    const std::size_t from = next_place();
    if (rest_.starts_with(')'))
        fail(from, from + 1, "this bracket was never opened");
    else if (!rest_.empty())
        expected("an operator, such as * to multiply,");
}

bool ExpressionParser::take(std::string_view token) {
    const std::size_t from = next_place();
    if (!rest_.starts_with(token))
        return false;
    rest_.remove_prefix(token.size());
    taken_ = from + token.size();
    return true;
}

bool ExpressionParser::sees_word(std::string_view word) {
    next_place();
    return rest_.starts_with(word) && (rest_.size() == word.size() || !continues_name(rest_[word.size()]));
}

/// Word processors put a dash in its place.
bool ExpressionParser::take_minus() {
    return take("-") || take("−") || take("–");
}

std::string ExpressionParser::take_while(bool (*wanted)(char)) {
    std::string taken(rest_.begin(), std::ranges::find_if_not(rest_, wanted));
    rest_.remove_prefix(taken.size());
    taken_ = end_ - rest_.size();
    return taken;
}

Expression ExpressionParser::node(Kind kind, std::size_t from, std::vector<Expression> operands,
                                  std::string_view text) const {
    return {.kind = kind, .text = std::string(text), .operands = std::move(operands), .where = {from, taken_}};
}

Expression ExpressionParser::join(Kind kind, Expression left, Expression (ExpressionParser::*right)(),
                                  std::string_view text) {
    const std::size_t from = left.where.from;
    std::vector<Expression> operands = only(std::move(left));
    operands.push_back(nested(right));
    return node(kind, from, std::move(operands), text);
}

Expression ExpressionParser::nested(Expression (ExpressionParser::*part)()) {
    if (depth_ == deepest_nesting) {
        fail(next_place(), end_, message("the maths is nested deeper than the limit of ", deepest_nesting));
        return {};
    }
    ++depth_;
    Expression inside = (this->*part)();
    --depth_;
    return inside;
}

std::optional<Expression> ExpressionParser::definition() {
    const std::size_t from = next_place();
    const std::string_view word = trimmed(rest_.substr(0, rest_.find('=')));
    if (rest_.find('=') == std::string_view::npos || !is_symbol_name(word))
        return std::nullopt;
    take(word);
    Expression named = node(Kind::name, from, {}, word);
    take("=");
    return named;
}

Expression ExpressionParser::any() {
    Expression chosen = unconditional();
    if (!take_word("if"))
        return chosen;
    return choice(std::move(chosen), unconditional());
}

Expression ExpressionParser::choice(Expression chosen, Expression condition) {
    if (!take_word("else"))
        expected("else, as in a if b > 0 else c,");
    Expression whole = join(Kind::choose, std::move(chosen), &ExpressionParser::any);
    whole.operands.insert(whole.operands.begin() + 1, std::move(condition));
    return whole;
}

Expression ExpressionParser::unconditional() {
    Expression left = conjunction();
    while (take_word("or"))
        left = join(Kind::either, std::move(left), &ExpressionParser::conjunction);
    return left;
}

Expression ExpressionParser::conjunction() {
    Expression left = comparison();
    while (take_word("and"))
        left = join(Kind::both, std::move(left), &ExpressionParser::comparison);
    return left;
}

Expression ExpressionParser::comparison() {
    Expression left = sum();
    for (const std::string_view sign : {"<=", ">=", "<", ">"})
        if (take(sign))
            return join(Kind::compare, std::move(left), &ExpressionParser::sum, sign);
    if (take("==") || take("!="))
        fail(taken_ - 2, taken_, "numbers are compared with <, >, <= or >=; for equal, write |a - b| < 0.001");
    return left;
}

Expression ExpressionParser::sum() {
    for (Expression left = product();;) {
        if (take("+"))
            left = join(Kind::add, std::move(left), &ExpressionParser::product);
        else if (take_minus())
            left = join(Kind::subtract, std::move(left), &ExpressionParser::product);
        else
            return left;
    }
}

Expression ExpressionParser::product() {
    for (Expression left = signed_power();;) {
        if (take("**") || take("//"))
            fail(taken_ - 2, taken_, "a power is written ^, and a comment starts with #");
        else if (take("*"))
            left = join(Kind::multiply, std::move(left), &ExpressionParser::signed_power);
        else if (take("/"))
            left = join(Kind::divide, std::move(left), &ExpressionParser::signed_power);
        else
            return left;
    }
}

Expression ExpressionParser::signed_power() {
    const std::size_t from = next_place();
    if (take_minus())
        return node(Kind::negate, from, only(nested(&ExpressionParser::signed_power)));
    Expression base = primary();
    if (const std::size_t dot = next_place(); take(".")) {
        const std::string axis = take_while(continues_name);
        if (axis != "x" && axis != "y" && axis != "z")
            fail(dot, taken_, message("a component is .x, .y or .z, not .", axis));
        base = node(Kind::component, from, only(std::move(base)), axis);
    }
    if (!take("^"))
        return base;
    return join(Kind::power, std::move(base), &ExpressionParser::signed_power);
}

Expression ExpressionParser::primary() {
    const std::size_t from = next_place();
    if (take("(")) {
        std::vector<Expression> items = list();
        if (items.size() > 1)
            return node(Kind::vector, from, std::move(items));
        items[0].where = {from, taken_};
        return std::move(items[0]);
    }
    if (take("|")) {
        std::vector<Expression> inside = only(nested(&ExpressionParser::sum));
        if (!take("|"))
            expected("a closing |");
        return node(Kind::length, from, std::move(inside));
    }
    if (!rest_.empty() && is_digit(rest_[rest_.size() > 1 && rest_[0] == '.' ? 1 : 0]))
        return literal();
    if (rest_.empty() || !is_letter(rest_[0])) {
        expected("a number, a name or a bracket");
        return {};
    }
    Expression named = node(Kind::name, from, {}, take_while(continues_name));
    if (!take("("))
        return named;
    return node(Kind::call, from, list(), named.text);
}

Expression ExpressionParser::literal() {
    const std::size_t from = next_place();
    const std::string digits = take_while([](char c) { return is_digit(c) || c == '.'; });
    if (std::ranges::count(digits, '.') > 1)
        fail(from, taken_, message(excerpt(digits), " is not a number"));
    if (rest_.size() > 1 && rest_[0] == 'e' && (is_digit(rest_[1]) || rest_[1] == '-'))
        fail(from, taken_ + 1, "a power of ten is written out, as in 0.001 or 10^-3");
    return {.text = digits, .number = decimal_value(digits), .where = {from, taken_}};
}

std::vector<Expression> ExpressionParser::list() {
    std::vector<Expression> items;
    do
        items.push_back(nested(&ExpressionParser::any));
    while (take(","));
    if (!take(")"))
        expected("a closing bracket");
    return items;
}

bool is_symbol_name(std::string_view text) {
    return !text.empty() && is_letter(text[0]) && std::ranges::all_of(text, continues_name) && text != "and" &&
           text != "or" && text != "if";
}

} // namespace feelbench
