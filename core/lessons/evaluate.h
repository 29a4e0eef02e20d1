#pragma once

#include "core/lessons/symbols.h"

namespace feelbench {

/// Finds each name among the symbols and works out which parts are vectors. Throws an Error, which gives the cause
/// alone, for an unknown name or for maths that means nothing, such as a vector plus a number.
void bind_symbols(Expression& expression, const Symbols& symbols);
void bind_symbols(Formula& formula, const Symbols& symbols);

/// A formula on one tick.
struct FormulaResult {
    bool applies = false; ///< its condition holds, and everything in it has a value
    Quantity simulated;   ///< the left side
    Quantity computed;    ///< the right side

    /// The same but for rounding.
    bool agrees() const;
};

FormulaResult evaluate(const Formula& formula, const SymbolValues& values);

} // namespace feelbench
