#pragma once

#include "core/analysis/search.h"

namespace feelbench {

/// Below this, what is left is the rounding of a log, and no choice is in doubt.
inline constexpr double settled_residual = 5e-4;

/// Tries the other options of the choices that give `keys` their meaning: the acceleration model, the smoothing laws
/// and the ways of integrating. The numbers that an option brings into play are searched too, and join `keys`. An
/// option is taken only if it halves the residuals.
Preset search_choices(Preset preset, std::vector<std::string>& keys, const Objective& objective,
                      const Progress& progress);

} // namespace feelbench
