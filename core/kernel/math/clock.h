#pragma once

#include <cmath>

namespace feelbench {

/// When a tick that starts at `time` ends. It is counted in whole ticks where it can be, so that an hour's rounding
/// errors never add up.
inline double time_after(double time, double tick_rate) {
    const double ticks = std::round(time * tick_rate);
    return std::abs(time * tick_rate - ticks) < 1e-6 ? (ticks + 1) / tick_rate : time + 1 / tick_rate;
}

/// A timer with less than this left has run out. One that is a whole number of ticks long then gains none by rounding.
inline constexpr double timer_slack = 1e-9;

} // namespace feelbench
