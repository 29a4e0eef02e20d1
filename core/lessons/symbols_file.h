#pragma once

#include "core/lessons/json_fields.h"
#include "core/lessons/symbols.h"

namespace feelbench {

/// The standard symbols, `constants`, and then those of lesson.json's "symbols". `table` is that of the lesson's start.
Symbols read_symbols(const JsonField& field, const ParamTable& table, const Symbols& constants = {});

/// The index of the symbol that it names.
int read_symbol_name(const JsonField& field, const Symbols& symbols);

/// A number, or a list of `size` numbers.
Quantity read_quantity(const JsonField& field, Range range, int size);

/// Bound to `symbols`.
Expression read_expression(const JsonField& field, const Symbols& symbols);

} // namespace feelbench
