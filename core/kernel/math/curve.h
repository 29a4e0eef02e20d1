#pragma once

#include "core/kernel/math/vectors.h"

#include <array>

namespace feelbench {

/// A function on 0 to 1: straight lines between values at even spacing. Each value is an ordinary parameter.
struct Curve {
    static constexpr int spans = 4;

    std::array<double, spans + 1> values{1, 1, 1, 1, 1};

    static constexpr Curve rising() { return {{0, 0.25, 0.5, 0.75, 1}}; }

    /// It is level past either end.
    double at(double x) const {
        const double place = std::clamp(x, 0.0, 1.0) * spans;
        const int span = std::min(static_cast<int>(place), spans - 1);
        return portable::lerp(values[span], values[span + 1], place - span);
    }
    double mean(double from, double to) const {
        double area = 0;
        double width = 0;
        for (int span = 0; span < spans; ++span) {
            const double low = std::max(from, static_cast<double>(span) / spans);
            const double part = std::max(std::min(to, (span + 1.0) / spans) - low, 0.0);
            area += at(low + part / 2) * part;
            width += part;
        }
        return width > 0 ? area / width : at(from);
    }
    bool operator==(const Curve&) const = default;
};

} // namespace feelbench
