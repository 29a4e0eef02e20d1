#pragma once

#include "core/kernel/formula/rule.h"

namespace feelbench {

struct FormulaRigMemory {
    RuleMemory steps;
    double time = 0;

    bool operator==(const FormulaRigMemory&) const = default;
};

} // namespace feelbench
