#pragma once

#include "core/kernel/formula/program.h"
#include "core/lessons/typeset.h"

// A written rule as it is shown: in print, and as arrows.
namespace feelbench {

/// One for each of its variables. The vectors that it names have the colours of their arrows.
Symbols symbols_of(const Program& program);

/// One line of a rule. Each part is a row that starts with an equals sign, but for `name`.
struct WorkedLine {
    Notation name;
    Notation letters;
    Notation numbers; ///< empty if it would only repeat the result
    Notation result;
};

/// With no `values`, only the names and the letters are given.
std::vector<WorkedLine> work_out(const Program& program, const Symbols& symbols, const SymbolValues* values);

/// For each variable, how many times it is divided by a time: 1 for a velocity, and 0 for a length or a direction.
std::vector<int> time_orders(const Program& program);

} // namespace feelbench
