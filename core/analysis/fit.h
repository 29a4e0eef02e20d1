#pragma once

#include "core/analysis/compare.h"
#include "core/analysis/metrics.h"
#include "core/analysis/search.h"

namespace feelbench {

struct Fitted {
    Preset preset;
    Trace recorded;  ///< the part that the take covers, moved by `shift`
    Trace simulated; ///< the same points and times, under `preset`
    Vec3 shift{0};   ///< what brought a recording that began elsewhere to the spawn
    TraceComparison before;
    TraceComparison after;
    std::vector<std::string> without_effect; ///< of the keys: the recording says nothing about them
};

/// Finds the values for `keys` under which `take` comes closest to `recorded`. With no keys it only compares.
/// Throws if a key names no number, or if the recording does not belong with the take and the preset.
Fitted fit(const Preset& preset, std::span<const std::string> keys, const Playthrough& take, const Trace& recorded,
           const Progress& progress = {});

} // namespace feelbench
