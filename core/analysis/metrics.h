#pragma once

#include "core/runs/preset.h"
#include "core/runs/tape.h"

#include <functional>
#include <memory>
#include <span>

namespace feelbench {

class MetricMoves;
class World;

/// A take and the level that it is played on.
struct Playthrough {
    std::shared_ptr<const World> world;
    Tape tape;
};

/// An outcome that is measured by simulation.
struct Metric {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::string_view section; ///< "Running", "Jumping", "Dash", "Moves", "Agents" or "Camera"
    std::string_view help;
    /// The parameters that a designer would change to alter it, likeliest first. Not all apply to every preset.
    std::vector<std::string_view> solve_keys;
    std::function<double(MetricMoves& moves)> read;
    const Move* move = nullptr; ///< one that can be switched off, and without which there is nothing to measure
    std::function<bool(const Preset& preset)> needs; ///< anything else without which there is nothing
    int group = -1;                                  ///< the group of agents that it is of, if any

    bool applies(const Preset& preset) const {
        return (!move || move->enabled(preset.character)) && (!needs || needs(preset));
    }
    bool needs_take() const { return section == "Camera"; }
};

/// Those that come from fixed moves on small courses, with the camera held still.
std::span<const Metric> metrics();
/// Those, and then the ones that need a take.
std::span<const Metric> all_metrics();
/// As all_metrics(), whose outcomes of agents are those of the first group, and with those of the preset's other
/// groups.
std::vector<const Metric*> metrics_of(const Preset& preset, bool with_take);
/// Null if there is none.
const Metric* find_metric(std::string_view key);
/// Throws, suggesting the nearest key.
const Metric& metric_named(std::string_view key);

/// What a preset lacks if the metric does not apply to it.
std::string why_not_measured(const Metric& metric);

/// NaN if the move never ends (with no braking there is no stop distance), or if it needs a take and has none.
/// Any thread may measure.
double measure(const Preset& preset, const Metric& metric, const Playthrough* take = nullptr);
/// In the order given. Metrics that are read from the same move share one run of it.
std::vector<double> measure(const Preset& preset, std::span<const Metric* const> wanted,
                            const Playthrough* take = nullptr);
/// In the order of metrics(), or of all_metrics() if there is a take.
std::vector<double> measure_all(const Preset& preset, const Playthrough* take = nullptr);

/// The path of the feet in a jump from top speed with the stick held forward, a point for each tick: `x` is the
/// distance ahead and `y` the height above the take-off. It ends `drop` metres below, and is empty if there is no jump.
struct JumpReach {
    std::vector<Vec2> held;
    std::vector<Vec2> tapped;
    std::vector<Vec2> furthest; ///< at full speed, off an edge, with every move
    double widest_gap = 0;
};

JumpReach jump_reach(const Preset& preset, bool running = false, double drop = 0);

} // namespace feelbench
