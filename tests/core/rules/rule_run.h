#pragma once

#include "core/io/error.h"
#include "core/kernel/formula/program.h"

namespace feelbench::testing {

inline Rule rule_of(std::string_view text, RuleKind kind = RuleKind::behaviour) {
    Rule rule(kind);
    throw_if(rule.assign(text));
    return rule;
}

} // namespace feelbench::testing
