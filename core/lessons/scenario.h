#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

/// `preset` with the scenario's settings.
Preset preset_for(Preset preset, const Scenario& scenario);

/// Throws an Error that says "limit" for a run too long or too crowded to check while someone waits.
void require_within_limits(const Preset& preset, const Tape& tape);

/// Plays the scenario's tape under `preset` as it is, and shows `watch` the symbols after each tick.
void run_scenario(const Symbols& symbols, const Preset& preset, const Scenario& scenario,
                  const std::function<void(const SymbolValues&)>& watch);

/// A value for each measure, under `preset` and the measure's own settings; NaN for what never happened.
std::vector<double> run_measures(const Symbols& symbols, const Preset& preset, std::span<const Measure> measures);

/// Whether the value, rounded as it is shown, is within the measure's bounds.
bool is_met(const Measure& measure, double value);
/// "7.07 m/s", or "never".
std::string measured_text(const Measure& measure, double value);
/// "at most 3 s", "4.9 to 5.1 m/s", or nothing if it has no bounds.
std::string wanted_text(const Measure& measure);
/// The lesson's advice for a value that misses, or nothing.
std::string advice_for(const Measure& measure, double value);

} // namespace feelbench
