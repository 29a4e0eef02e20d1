#pragma once

#include "core/kernel/formula/expression.h"

namespace feelbench {

/// With a true minus sign, never "−0.00", and "?" for what is not finite.
std::string decimal_text(double number, int decimals);
/// As that, without the zeros at its end.
std::string short_decimal_text(double number, int decimals);
/// "5 m/s", "45°", or the number alone if there is no unit.
std::string with_unit(const std::string& number, const std::string& unit);

} // namespace feelbench
