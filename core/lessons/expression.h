#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace feelbench {

/// Maths as a lesson writes it, such as "sqrt(v.x^2 + v.z^2)". The one tree is both typeset and evaluated.
struct Expression {
    enum class Kind {
        number,    ///< `number`, spelled `text`
        name,      ///< the symbol `text`
        component, ///< the axis `text` of its operand
        call,      ///< the function `text`
        vector,    ///< (a, b) or (a, b, c)
        length,    ///< |a|
        negate,
        add,
        subtract,
        multiply,
        divide,
        power,
        compare, ///< `text` is <, >, <= or >=
        both,
        either,
    };

    Kind kind = Kind::number;
    std::string text;
    double number = 0;
    std::vector<Expression> operands;
    int symbol = -1; ///< a name's index among the lesson's symbols, once bound
    int size = 1;    ///< 1 for a number, 2 or 3 for a vector, once bound
};

/// "left = right", or "left ~ right" for one that is only nearly true, and then perhaps "if condition".
/// The left side is what the simulation did, and the right side is what the maths says.
struct Formula {
    Expression left;
    Expression right;
    bool exact = true;
    std::optional<Expression> condition;
};

/// These throw an Error that gives the cause alone; the caller knows the place.
Expression parse_expression(std::string_view text);
Formula parse_formula(std::string_view text);
/// Expressions joined by "=", as a sentence may quote them.
std::vector<Expression> parse_equalities(std::string_view text);

bool is_symbol_name(std::string_view text);

} // namespace feelbench
