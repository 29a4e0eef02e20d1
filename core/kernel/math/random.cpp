#include "core/kernel/math/random.h"

namespace feelbench {

double noise(std::uint32_t key, double time) {
    // Rounded down by hand: std::floor() is slow on the processors that every x86-64 program must suit.
    auto whole = static_cast<std::int64_t>(time);
    if (time < 0 && static_cast<double>(whole) > time)
        --whole;
    const double part = time - static_cast<double>(whole);
    const auto draw = static_cast<std::uint32_t>(whole);
    const double from = random_unit(key, draw);
    const double to = random_unit(key, draw + 1);
    return 2 * (from + (to - from) * part * part * (3 - 2 * part)) - 1;
}

} // namespace feelbench
