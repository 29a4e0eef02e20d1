#include "app/panes/graphs/downsampler.h"

#include <bit>

namespace feelbench {
namespace {

std::pair<std::size_t, std::size_t> extremes_of(const History& history, std::size_t column, std::size_t first,
                                                std::size_t end) {
    std::size_t least = first;
    std::size_t most = first;
    double low = INFINITY;
    double high = -INFINITY;
    for (std::size_t sample = first; sample < end; ++sample) {
        const double value = history.value(sample, column);
        if (value < low) {
            low = value;
            least = sample;
        }
        if (value > high) {
            high = value;
            most = sample;
        }
    }
    return {std::min(least, most), std::max(least, most)};
}

} // namespace

std::vector<QPointF> Downsampler::points(const History& history, std::size_t column, Interval time, int pixels) {
    if (history.empty())
        return {};
    const std::size_t first = history.index_at(time.from);
    const std::size_t last = std::min(history.index_at(time.to) + 1, history.size() - 1);
    // Buckets start at multiples of a power of two, so that they stay put as the graph scrolls.
    const std::size_t stride = std::bit_ceil((last - first) / std::max(pixels, 1) + 1);
    if (stride != stride_ || history.revision() != revision_)
        buckets_.clear();
    stride_ = stride;
    revision_ = history.revision();
    buckets_.resize(history.size() / stride);

    std::vector<QPointF> points;
    const auto add = [&](std::size_t sample) {
        const double at = history.samples()[sample].time;
        if (points.empty() || at > points.back().x())
            points.emplace_back(at, history.value(sample, column));
    };
    add(first);
    for (std::size_t bucket = first / stride; bucket <= last / stride; ++bucket) {
        std::optional<Extremes> unfinished;
        std::optional<Extremes>& known = bucket < buckets_.size() ? buckets_[bucket] : unfinished;
        if (!known)
            known = extremes_of(history, column, bucket * stride, std::min((bucket + 1) * stride, history.size()));
        add(known->first);
        add(known->second);
    }
    add(last);
    return points;
}

double value_at(const History& history, std::size_t column, double time) {
    constexpr double slack = 1e-6;
    if (history.empty() || time < -slack || time > history.samples().back().time + slack)
        return NAN;
    return history.value(history.index_at(time + slack), column);
}

} // namespace feelbench
