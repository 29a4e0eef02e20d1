#pragma once

#include "app/playback/history.h"
#include "app/widgets/plot/plot_data.h"

namespace feelbench {

/// One channel in a few points a pixel, with every peak kept. A frame costs the same however long the take is.
class Downsampler {
public:
    std::vector<QPointF> points(const History& history, std::size_t column, Interval time, int pixels);

private:
    /// The samples that hold a bucket's least and greatest values, earlier first.
    using Extremes = std::pair<std::size_t, std::size_t>;

    std::vector<std::optional<Extremes>> buckets_;
    std::size_t stride_ = 0; ///< samples a bucket
    std::uint64_t revision_ = 0;
};

/// NaN outside the history.
double value_at(const History& history, std::size_t column, double time);

} // namespace feelbench
