#include "core/kernel/math/random.h"

#include <cmath>

namespace feelbench {

double noise(std::uint32_t key, double time) {
    const double whole = std::floor(time);
    const double part = time - whole;
    const auto draw = static_cast<std::uint32_t>(static_cast<std::int64_t>(whole));
    const double from = random_unit(key, draw);
    const double to = random_unit(key, draw + 1);
    return 2 * (from + (to - from) * part * part * (3 - 2 * part)) - 1;
}

} // namespace feelbench
