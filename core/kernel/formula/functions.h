#pragma once

#include "core/kernel/formula/expression.h"

#include <array>

namespace feelbench {

using Arguments = std::array<Quantity, 4>;

/// A function of the vector language. Two may share a name, if they take different numbers of arguments.
struct MathFunction {
    std::string_view name;
    /// A letter for each argument: n for a number, v for a vector, 3 for one of three parts, and a for either.
    /// All but the n's have as many parts as each other.
    std::string_view takes;
    bool gives_number = true; ///< or else as many parts as its first argument
    std::string_view example;
    std::string_view help;
    Vec3 (*apply)(const Arguments& a) = nullptr;
};

std::span<const MathFunction> math_functions();

/// Not finite where there is no real answer.
double power_of(double base, double exponent);

} // namespace feelbench
