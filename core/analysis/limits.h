#pragma once

#include "core/analysis/flight.h"
#include "core/analysis/running.h"

// How far and how high a perfect player gets, with every move that is switched on.
namespace feelbench {

/// A technique, flown off an edge at full speed.
struct LongJump {
    Technique technique;
    int press_tick = 0;
    double edge = 0;        ///< metres ahead of where the run starts
    std::vector<Vec2> path; ///< of the feet each tick: beyond the edge, and above it
    double grab = 0;        ///< how far above the feet a ledge is still caught

    /// About the widest gap to a ledge that is `rise` higher. Negative if it never gets so high.
    double reach(double rise) const;
};

/// The long jumps of one character, from those with the fewest moves to those with the most.
class LongJumps {
public:
    /// Each path goes on for `drop` metres below the edge.
    explicit LongJumps(const Trial& standing, double drop = 0);

    const RunUp& run_up() const { return run_up_; }
    /// Whether the run button makes it faster.
    bool runs() const { return input_.run; }
    /// Empty if a jump never comes down.
    const std::vector<LongJump>& all() const { return jumps_; }
    /// Null if none gets so high.
    const LongJump* furthest(double rise) const;

    /// Found by building wider and narrower gaps. The first press must also work if it comes `early` ticks sooner.
    /// NaN if not even a gap of nothing is crossed.
    double widest_gap(double rise = 0, int early = 0, double precision = 2e-4) const;
    /// Found by building higher and lower ledges.
    double highest_ledge(double precision = 2e-4) const;

private:
    Trial run_to_edge(int ticks, double edge, double gap, double rise) const;
    double latest_edge(const Technique& technique, int ticks) const;
    bool add(const Technique& technique, int ticks, double edge, double drop);

    Input input_;
    RunUp run_up_;
    std::vector<LongJump> jumps_;
};

} // namespace feelbench
