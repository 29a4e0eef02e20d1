#pragma once

#include "core/kernel/params/param.h"

#include <cmath>
#include <vector>

// Numbers for people to read.
namespace feelbench {

/// A number or a vector. It is never -0, and the double nearest the decimal, so that 0.3 is written as 0.3.
template <class Number>
Number rounded_to(const Number& value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return glm::round(value * scale) / scale + 0.0;
}

/// The least of ... 0.5, 1, 2, 5, 10, 20 ... that is at least `least`.
double round_gap(double least);

/// The multiples of `gap` in the range, for an axis. None if they are too many to read.
std::vector<double> tick_values(Range range, double gap);

} // namespace feelbench
