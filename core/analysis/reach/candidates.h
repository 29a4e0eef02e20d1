#pragma once

#include "core/analysis/reach/jumper.h"
#include "core/analysis/search.h"

namespace feelbench {

/// The jumps that are worth trying, not yet tried: one each way for each two surfaces that are within range of each
/// other, and those by ladders and pads. Nothing if `progress` stopped it.
std::optional<std::vector<Jump>> find_candidates(const Survey& survey, const Jumper& jumper, const Progress& progress);

/// Seconds after which a solid is back where it began; 0 for one that stays put.
double period_of(const Survey& survey, int carrier);

} // namespace feelbench
