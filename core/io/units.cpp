#include "core/io/units.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <array>

namespace feelbench {
namespace {

constexpr std::array time_units{Unit{"s sec secs second seconds"},
                                Unit{"ms msec msecs millisecond milliseconds", 1, 1e3},
                                Unit{"us \u00b5s \u03bcs usec usecs microsecond microseconds", 1, 1e6},
                                Unit{"ns nanosecond nanoseconds", 1, 1e9},
                                Unit{"min mins minute minutes", 60},
                                Unit{"h hour hours", 3600}};
constexpr std::array length_units{Unit{"m metre metres meter meters"},
                                  Unit{"cm centimetre centimetres centimeter centimeters", 1, 100},
                                  Unit{"mm millimetre millimetres millimeter millimeters", 1, 1000},
                                  Unit{"km kilometre kilometres kilometer kilometers", 1000},
                                  Unit{"in inch inches", 254, 1e4},
                                  Unit{"ft foot feet", 3048, 1e4}};
constexpr std::array mouse_units{Unit{"counts/s count/s counts/sec px/s pixels/s 1/s /s"},
                                 Unit{"counts/ms count/ms px/ms pixels/ms", 1000}};
constexpr std::array wheel_units{Unit{"notches/s notch/s notches/sec 1/s /s"}};

} // namespace

const Units units::time = time_units;
const Units units::length = length_units;
const Units units::mouse_speed = mouse_units;
const Units units::wheel_speed = wheel_units;

std::optional<Unit> unit_named(std::string_view name, Units among) {
    std::string word = lowered(name);
    std::erase(word, ' ');
    for (const Unit& unit : among)
        if (fmt::format(" {} ", unit.names).find(fmt::format(" {} ", word)) != std::string::npos)
            return unit;
    return std::nullopt;
}

} // namespace feelbench
