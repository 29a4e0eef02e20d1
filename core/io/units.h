#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace feelbench {

struct Unit {
    std::string_view names; ///< in lower case, between spaces; the first is the one that messages suggest
    double times = 1;
    double divided_by = 1; ///< apart from `times`, so that 100 ms is exactly the 0.1 that a file in seconds gives

    double convert(double value) const { return value * times / divided_by; }
};

/// The units that one kind of number may be written in. The first is Feelbench's own.
using Units = std::span<const Unit>;

namespace units {
extern const Units time;
extern const Units length;
extern const Units mouse_speed;
extern const Units wheel_speed;
} // namespace units

/// In any letter case.
std::optional<Unit> unit_named(std::string_view name, Units among);

} // namespace feelbench
