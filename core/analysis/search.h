#pragma once

#include "core/analysis/least_squares.h"
#include "core/runs/preset.h"

#include <limits>
#include <span>

namespace feelbench {

/// Is told the share done, from 0 to 1, and returns false to cancel. Work that is cancelled returns early, and what
/// it returns should be dropped.
using Progress = std::function<bool(double)>;

/// For one stage of the work, which takes it from one share done to another.
Progress part_of(const Progress& progress, double from, double to);

/// What a search makes small.
struct Objective {
    /// Always the same count. One that is NaN counts as very large.
    std::function<Numbers(const Preset&)> residuals;
    /// A root mean square that is as good as none: reaching it ends the search.
    double negligible = 0;
    /// Easier forms of the problem, to be solved in turn when the direct way fails.
    std::vector<std::function<Numbers(const Preset&)>> easier_forms;
    /// The first three begin from the start or the best so far, and the rest from random places.
    int most_attempts = 13;
    /// How far a value may go past each end of its slider, in slider lengths. It may always stay where it starts.
    double overshoot = std::numeric_limits<double>::infinity();
};

double root_mean_square(const Numbers& numbers);

/// Throws unless each key names a number of `preset`, once.
void check_variables(const Preset& preset, std::span<const std::string> keys);

/// `start` with the values for `keys` that leave the least residuals. Of equally good values it prefers those near
/// the start and of few digits, and it tries other starts if the first leads to a dead end.
Preset search_parameters(const Preset& start, std::span<const std::string> keys, const Objective& objective,
                         const Progress& progress);

/// Those of `keys` that move no residual, at any of several values across their sliders.
std::vector<std::string> keys_without_effect(const Preset& preset, std::span<const std::string> keys,
                                             const Objective& objective);

} // namespace feelbench
