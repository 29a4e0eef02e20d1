#pragma once

#include "core/runs/trace.h"

#include <optional>

namespace feelbench {

/// How far apart two recordings of a point are, in metres.
struct TraceGap {
    Trajectory::Of of = Trajectory::Of::body;
    std::string name; ///< "body", "camera" or "agents"
    double worst = 0;
    double worst_time = 0;
    double rms = 0;
    std::optional<double> parted_at; ///< when they first differ by more than the tolerance
};

struct TraceComparison {
    std::vector<TraceGap> gaps;
    /// What one trace has and the other lacks: time at its start or end, or agents.
    std::vector<std::string> mismatches;

    /// All the gaps as one.
    TraceGap overall() const;
    bool alike() const { return mismatches.empty() && !overall().parted_at; }
};

/// Uses the points, axes and times that both have. If their rates differ, the finer is interpolated.
/// Throws if they have none in common.
TraceComparison compare_traces(const Trace& a, const Trace& b, double tolerance);

/// At each time of `a`, how far `b` is from it, as (time, distance).
std::vector<Vec2> distances_between(const Trajectory& a, const Trajectory& b);

} // namespace feelbench
