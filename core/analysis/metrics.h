#pragma once

#include "core/sim/preset.h"

#include <span>

namespace feelbench {

/// An outcome that is measured by playing a fixed move on flat ground, without agents.
struct Metric {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::string_view section; ///< "Running", "Jumping" or "Dash"
    std::string_view help;
    /// The parameters that a designer would change to alter it, likeliest first. Not all apply to every preset.
    std::vector<std::string_view> levers;
};

std::span<const Metric> metrics();
/// Null if there is none.
const Metric* find_metric(std::string_view key);
/// Throws, suggesting the nearest key.
const Metric& metric_named(std::string_view key);

/// NaN if the move never ends: a character with no braking has no stop distance. Any thread may measure.
double measure(const Preset& preset, const Metric& metric);
/// In the order given. Metrics that are read from the same move share one run of it.
std::vector<double> measure(const Preset& preset, std::span<const Metric* const> wanted);
/// In the order of metrics().
std::vector<double> measure_all(const Preset& preset);

/// The path of the feet in a jump from top speed with the stick held forward, a point for each tick: `x` is the
/// distance ahead and `y` the height above the take-off. It ends `drop` metres below, and is empty if there is no jump.
struct JumpReach {
    std::vector<Vec2> held;
    std::vector<Vec2> tapped;
};

JumpReach jump_reach(const Preset& preset, bool running = false, double drop = 0);

} // namespace feelbench
