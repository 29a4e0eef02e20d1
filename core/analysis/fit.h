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
    double turn = 0; ///< and the degrees to the left that it was then turned about the spawn
    TraceComparison before;
    TraceComparison after;
    std::vector<std::string> without_effect; ///< of the keys: the recording says nothing about them

    /// Whether what is left is too small to feel.
    bool is_good() const { return after.overall().rms <= 0.05; }
};

/// Finds the values for `keys` under which `take` comes closest to `recorded`. With no keys it only compares.
/// If the numbers alone leave an error, it tries the choices that go with them, as search_choices() does.
/// Values stay on their sliders, unless going past them halves the error.
/// Throws if a key names no number, or if the recording does not belong with the take and the preset.
Fitted fit(const Preset& preset, std::span<const std::string> keys, const Playthrough& take, const Trace& recorded,
           const Progress& progress = {});

} // namespace feelbench
