#pragma once

#include "core/lessons/lesson.h"
#include "core/levels/world.h"

#include <list>

namespace feelbench {

/// Builds each level's world once, for a caller that makes many runs.
class Worlds {
public:
    const World& of(const Level& level);

private:
    std::list<World> built_;
};

/// `preset` with the scenario's settings.
Preset preset_for(Preset preset, const Scenario& scenario);

/// Where the challenge begins: the lesson's start, with what the challenge sets.
Preset challenge_start(const Lesson& lesson);

/// The cost of a run: its ticks, summed over the player and the agents.
double body_ticks(const Preset& preset, const Tape& tape);

/// Throws an Error that says "limit" for a run too long or too crowded to check while someone waits.
void require_within_limits(const Preset& preset, const Tape& tape);

/// Plays the scenario's tape under `preset` as it is, and shows `watch` the symbols after each tick.
void run_scenario(const Symbols& symbols, const Preset& preset, const Scenario& scenario,
                  const std::function<void(const SymbolValues&)>& watch, Worlds* worlds = nullptr);

/// A value for each measure, under `preset` and the measure's own settings; NaN for what never happened.
std::vector<double> run_measures(const Symbols& symbols, const Preset& preset, std::span<const Measure> measures,
                                 Worlds* worlds = nullptr);

/// So that "5.10, and at most 5.1 is wanted" is never a miss.
double round_as_shown(const Measure& measure, double value);
/// How far the value is outside the measure's bounds: negative within them, and infinite for what never happened.
double miss_of(const Measure& measure, double value);
/// Whether the value, rounded as it is shown, is within the measure's bounds.
bool is_met(const Measure& measure, double value);
/// "7.07 m/s", or "never".
std::string measured_text(const Measure& measure, double value);
/// "at most 3 s", "4.9 to 5.1 m/s", or nothing if it has no bounds.
std::string wanted_text(const Measure& measure);
/// The lesson's advice for a value that misses, or nothing.
std::string advice_for(const Measure& measure, double value);

} // namespace feelbench
