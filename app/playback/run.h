#pragma once

#include "app/playback/keyframes.h"
#include "app/playback/playback.h"
#include "core/levels/navigation_mesh.h"
#include "core/runs/step.h"

namespace feelbench {

/// What a run depends on, besides its input.
struct RunSetup {
    Preset preset;
    std::shared_ptr<const World> world;
    int agent = -1; ///< the selected one
    std::shared_ptr<const Figure> figure;

    /// Whether a tick can be run without first baking a navigation mesh.
    bool is_baked() const;
    /// Returns false if it was abandoned.
    bool bake(const KeepGoing& keep_going) const;
    bool operator==(const RunSetup&) const = default;
};

/// One simulation of the take.
struct Run {
    RunSetup setup;
    Moment moment;
    History history;
    Keyframes keyframes;
    /// The setup or the take has changed since the start, so the history is not what a replay would give.
    bool stale = true;

    /// Advances the moment by a tick, and adds it to the history if it is new there.
    void tick(const Input& input, Scratch& scratch);
    /// The same, for a tick that was worked out elsewhere.
    void take_tick(State next, Report report);
    /// Forgets what lies past the moment.
    void cut();
};

/// Runs the whole take, and leaves the moment at the tick nearest `time`. Nothing if it was abandoned.
std::optional<Run> run_take(const RunSetup& setup, const Tape& take, double time, const KeepGoing& keep_going);

/// Steps from a keyframe, or from the start if there is none, to the tick nearest `time`.
std::optional<Moment> run_until(const RunSetup& setup, const Tape& take, const State* keyframe, double time,
                                const KeepGoing& keep_going);

/// The latest time that a keyframe may have for run_until() to take a step from it, and so to fill the report.
double keyframe_limit(const RunSetup& setup, double time);

} // namespace feelbench
