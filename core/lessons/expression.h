#pragma once

#include "core/kernel/formula/parser.h"

namespace feelbench {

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

} // namespace feelbench
