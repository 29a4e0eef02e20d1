#pragma once

#include "core/kernel/math/vectors.h"

#include <limits>
#include <string>

namespace feelbench {

/// A number, or a vector of two or three. The parts beyond `size` are 0.
struct Quantity {
    Vec3 parts{0};
    int size = 1;

    static Quantity of(double number) { return {{number, 0, 0}}; }
    /// What a mark is worth on a tick that did not report it.
    static Quantity unknown(int size = 1) { return {{std::numeric_limits<double>::quiet_NaN(), 0, 0}, size}; }

    double number() const { return parts.x; }
    bool known() const { return std::isfinite(parts.x + parts.y + parts.z); }
    bool is_true() const { return known() && parts.x != 0; }
};

/// With a true minus sign, never "−0.00", and "?" for what is not finite.
std::string decimal_text(double number, int decimals);
/// As that, without the zeros at its end.
std::string short_decimal_text(double number, int decimals);
/// "5 m/s", "45°", or the number alone if there is no unit.
std::string with_unit(const std::string& number, const std::string& unit);

} // namespace feelbench
