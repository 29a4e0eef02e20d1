#pragma once

#include "core/lessons/figure.h"

namespace feelbench {

/// How a value is written, where that is not left to its symbols.
struct ValueFormat {
    std::optional<std::string> unit;
    std::optional<int> decimals;
};

/// The unit and the decimals of its symbols. Only a symbol, a part or a length of one, or a sum has them.
ValueFormat format_of(const Expression& expression, const Symbols& symbols);

/// From "$v.x$ = {v.x}". `own` is the format of "{}", and `chosen` overrides every format. Throws the cause alone.
FigureLabel parse_label(std::string_view text, const Symbols& symbols, const ValueFormat& own,
                        const ValueFormat& chosen);

/// `own` is the value of "{}".
Notation label_notation(const FigureLabel& label, const SymbolValues& values, const Quantity& own);

} // namespace feelbench
