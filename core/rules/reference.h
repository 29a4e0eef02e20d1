#pragma once

#include "core/runs/settings.h"

namespace feelbench {

/// A built-in behaviour, rig or law that could run in place of a written one.
struct RuleReference {
    std::string name;
    Settings settings; ///< that put it there
};

/// For the formula whose row is `key`. There are none if nothing runs it.
std::vector<RuleReference> references_for(const ParamSet& rows, std::string_view key);

} // namespace feelbench
