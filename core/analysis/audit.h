#pragma once

#include "core/analysis/metrics.h"
#include "core/analysis/search.h"
#include "core/runs/trace.h"

#include <array>

namespace feelbench {

inline constexpr std::array<double, 4> audit_rates{30, 60, 144, 240};

/// Starting, turning, stopping, jumping and looking round on flat ground, timed so that every audited rate sees each
/// change of input at the same instant.
const Playthrough& audit_moves();

/// `preset` at another tick rate, with few enough agents to be run many times.
Preset audited_at(const Preset& preset, double rate);

/// How far the runs at the audited rates get from the one at the highest, in metres.
struct RateSpread {
    std::string name; ///< "body", "camera" or "agents", or the name of a course
    double worst = 0;
    /// No fixed tick can place a thing better than the distance that it covers in a tick or two at the lowest rate.
    double allowed = 0;
};

/// A parameter that makes the feel depend on the tick rate.
struct RateCulprit {
    std::string key;
    std::string label;
    std::string cause;
    std::string remedy; ///< "a half-life of 0.0324 s"
};

struct RateAudit {
    std::vector<Trace> runs; ///< one for each audited rate, all with the same points and times
    std::vector<RateSpread> spreads;
    std::vector<RateSpread> courses; ///< the body's, along a wall, over a slope and over steps
    std::vector<RateCulprit> culprits;
    Preset converted; ///< with every remedy applied, and the feel at its own tick rate kept

    bool alike() const;
    /// Agents that react to their neighbours take chaotic paths at any rate, so only their movers were checked.
    bool skipped_agents() const { return !converted.agents.empty() && runs.front().back().of != Trajectory::Of::agent; }
};

/// The courses are played only with the standard moves.
RateAudit audit(const Preset& preset, const Playthrough& take = audit_moves(), const Progress& progress = {});

} // namespace feelbench
