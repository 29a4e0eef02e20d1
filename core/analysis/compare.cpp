#include "core/analysis/compare.h"
#include "core/io/counted.h"

#include <fmt/format.h>

#include <map>

namespace feelbench {
namespace {

/// Games print times to about five decimals.
constexpr double rounding_of_time = 2e-5;

class GapTally {
public:
    void add(double time, double distance, double tolerance) {
        squares_ += square(distance);
        ++count_;
        if (distance > gap_.worst) {
            gap_.worst = distance;
            gap_.worst_time = time;
        }
        if (distance > tolerance)
            gap_.parted_at = std::min(gap_.parted_at.value_or(time), time);
    }

    TraceGap result(Trajectory::Of of) const {
        TraceGap gap = gap_;
        gap.of = of;
        gap.name = of == Trajectory::Of::agent ? "agents" : Trajectory{of}.name();
        gap.rms = std::sqrt(squares_ / count_);
        return gap;
    }

private:
    TraceGap gap_;
    double squares_ = 0;
    double count_ = 0;
};

double row_spacing(const Trajectory& track) {
    return (track.times.back() - track.times.front()) / std::max(std::ssize(track.times) - 1.0, 1.0);
}

/// The row at that time, if there is one, so that a rounded time does not show as a distance.
Vec3 row_or_between(const Trajectory& track, double time) {
    const auto row = std::ranges::lower_bound(track.times, time - rounding_of_time);
    const bool found = row != track.times.end() && *row <= time + rounding_of_time;
    return found ? track.points[row - track.times.begin()] : track.at(time);
}

void tally_pair(const Trajectory& a, const Trajectory& b, double tolerance,
                std::map<Trajectory::Of, GapTally>& tallies) {
    if (a.masked(b.masked(Vec3(1))) == Vec3(0))
        return;
    const bool a_is_coarser = row_spacing(a) >= row_spacing(b);
    const Trajectory& coarse = a_is_coarser ? a : b;
    const Trajectory& fine = a_is_coarser ? b : a;
    for (const Vec2& gap : distances_between(coarse, fine))
        if (gap.x >= fine.times.front() - rounding_of_time && gap.x <= fine.times.back() + rounding_of_time)
            tallies[a.of].add(gap.x, gap.y, tolerance);
}

void note_mismatches(const Trace& a, const Trace& b, std::vector<std::string>& mismatches) {
    const auto agents = [](const Trace& trace) {
        return std::ranges::count(trace, Trajectory::Of::agent, &Trajectory::of);
    };
    if (agents(a) != agents(b))
        mismatches.push_back(fmt::format("the first has {} and the second {}", counted(agents(a), "agent"), agents(b)));
    const std::vector<double>& first = a.front().times;
    const std::vector<double>& second = b.front().times;
    const double slack = std::max(row_spacing(a.front()), row_spacing(b.front())) + rounding_of_time;
    if (std::abs(first.front() - second.front()) > slack || std::abs(first.back() - second.back()) > slack)
        mismatches.push_back(
            fmt::format("the first runs from {:.3f} to {:.3f} s and the second from {:.3f} to {:.3f} s", first.front(),
                        first.back(), second.front(), second.back()));
}

} // namespace

TraceGap TraceComparison::overall() const {
    TraceGap all = std::ranges::max(gaps, {}, &TraceGap::worst);
    double squares = 0;
    for (const TraceGap& gap : gaps) {
        squares += square(gap.rms);
        if (gap.parted_at)
            all.parted_at = std::min(all.parted_at.value_or(*gap.parted_at), *gap.parted_at);
    }
    all.rms = std::sqrt(squares / std::ssize(gaps));
    return all;
}

std::vector<Vec2> distances_between(const Trajectory& a, const Trajectory& b) {
    std::vector<Vec2> distances;
    for (std::size_t row = 0; row < a.times.size(); ++row)
        distances.emplace_back(a.times[row],
                               glm::length(a.masked(b.masked(a.points[row] - row_or_between(b, a.times[row])))));
    return distances;
}

TraceComparison compare_traces(const Trace& a, const Trace& b, double tolerance) {
    std::map<std::pair<Trajectory::Of, int>, const Trajectory*> others;
    for (const Trajectory& track : b)
        others[{track.of, track.agent}] = &track;
    std::map<Trajectory::Of, GapTally> tallies;
    for (const Trajectory& track : a)
        if (const auto other = others.find({track.of, track.agent}); other != others.end())
            tally_pair(track, *other->second, tolerance, tallies);
    if (tallies.empty())
        throw Error("the traces have no position column, or no stretch of time, in common");
    TraceComparison comparison;
    for (const auto& [of, tally] : tallies)
        comparison.gaps.push_back(tally.result(of));
    note_mismatches(a, b, comparison.mismatches);
    return comparison;
}

} // namespace feelbench
