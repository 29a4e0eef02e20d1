#pragma once

#include "core/runs/preset.h"

namespace feelbench {

/// `preset` with one of its lists in that order; see ParamList::rearrange. Throws an Error past the list's limit.
Preset rearranged(Preset preset, std::string_view list_key, const std::vector<int>& order);

} // namespace feelbench
