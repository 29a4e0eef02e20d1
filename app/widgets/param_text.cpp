#include "app/widgets/param_text.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"

#include <fmt/format.h>

namespace feelbench {

QString shown_help(const Document& document, const Param& param) {
    return document.is_set_aside() ? QString() : qt_text(param.help);
}

QString choice_text(std::string_view name) {
    return capitalised(qt_text(name).replace('_', ' '));
}

QString rounded_text(double value) {
    const bool is_large = std::abs(value) >= 1e4;
    return qt_text(is_large ? fmt::format("{:.0f}", value) : fmt::format("{:.4g}", value + 0.0));
}

QString shown_text(const Param& param, const Value& value) {
    if (const auto* number = std::get_if<double>(&value))
        return rounded_text(*number);
    return param.kind == Param::Kind::choice ? choice_text(value_text(value)) : qt_text(value_text(value));
}

} // namespace feelbench
