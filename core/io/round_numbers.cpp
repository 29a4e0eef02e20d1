#include "core/io/round_numbers.h"

namespace feelbench {

double round_gap(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

std::vector<double> tick_values(Range range, double gap) {
    constexpr int most_ticks = 101;
    constexpr double rounding = 1e-6;
    std::vector<double> values;
    const double first = std::ceil(range.min / gap - rounding);
    const double count = std::floor(range.max / gap + rounding) - first + 1;
    for (int index = 0; gap > 0 && count <= most_ticks && index < count; ++index)
        values.push_back((first + index) * gap);
    return values;
}

} // namespace feelbench
