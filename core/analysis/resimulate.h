#pragma once

#include "core/analysis/metrics.h"
#include "core/runs/trace.h"

namespace feelbench {

/// Plays the take, and returns the points that `pattern` has, at its times and on its axes. The take is played only
/// as far as those times go, and with agents only if `pattern` has some. Those must all exist in the preset.
Trace resimulate(const Preset& preset, const Playthrough& take, Trace pattern);

} // namespace feelbench
