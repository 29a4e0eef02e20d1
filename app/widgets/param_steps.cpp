#include "app/widgets/param_steps.h"

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

double nearest_multiple(double value, double step) {
    // Dividing by a whole number gives the double nearest the decimal, so that 0.3 is saved as 0.3.
    return step < 1 ? std::round(value / step) / std::round(1 / step) : std::round(value / step) * step;
}

} // namespace

double round_step(const Param& param, const Range& range, Precision precision) {
    const double fewest_parts = precision == Precision::fine ? 600 : 60;
    const double step = std::pow(10.0, std::floor(std::log10(std::max(range.max - range.min, 1e-6) / fewest_parts)));
    return param.kind == Param::Kind::integer ? std::max(step, 1.0) : step;
}

double dragged_value(const Param& param, const Range& range, double raw, Precision precision) {
    return std::clamp(nearest_multiple(raw, round_step(param, range, precision)), param.valid.min, param.valid.max);
}

} // namespace feelbench
