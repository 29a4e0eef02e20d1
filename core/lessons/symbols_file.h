#pragma once

#include "core/lessons/json_fields.h"
#include "core/lessons/symbols.h"

namespace feelbench {

/// The standard symbols, `constants`, and then those of lesson.json's "symbols". `table` is that of the lesson's start.
Symbols read_symbols(const JsonField& field, const ParamTable& table, const Symbols& constants = {});

/// Bound to `symbols`.
Expression read_expression(const JsonField& field, const Symbols& symbols);

} // namespace feelbench
