#pragma once

#include "core/kernel/params/param.h"

#include <QString>

namespace feelbench {

class Document;

/// The parameter's help, or nothing during a lesson: help gives good values and examples, which a challenge asks for.
QString shown_help(const Document& document, const Param& param);

/// "half_life" is "Half life".
QString choice_text(std::string_view name);

/// A number as the editors show it: a few significant digits, and a decimal point in any locale.
QString rounded_text(double value);

/// A value of any kind, as its editor shows it.
QString shown_text(const Param& param, const Value& value);

} // namespace feelbench
