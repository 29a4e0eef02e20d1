#include "core/lessons/quantity.h"

#include <fmt/format.h>

namespace feelbench {

std::string decimal_text(double number, int decimals) {
    if (!std::isfinite(number))
        return "?";
    const std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
    return number < 0 && digits.find_first_not_of("0.") != std::string::npos ? "−" + digits : digits;
}

std::string short_decimal_text(double number, int decimals) {
    std::string text = decimal_text(number, decimals);
    while (text.find('.') != std::string::npos && (text.back() == '0' || text.back() == '.'))
        text.pop_back();
    return text;
}

std::string with_unit(const std::string& number, const std::string& unit) {
    return unit.empty() || unit == "°" ? number + unit : number + " " + unit;
}

} // namespace feelbench
