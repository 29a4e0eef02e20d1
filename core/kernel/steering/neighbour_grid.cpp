#include "core/kernel/steering/neighbour_grid.h"

#include "core/kernel/math/prefetch.h"

#include <bit>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

namespace feelbench::steering {
namespace {

bool comes_before(const Body& a, const Body& b) {
    return std::tie(a.position.x, a.position.y, a.velocity.x, a.velocity.y, a.id) <
           std::tie(b.position.x, b.position.y, b.velocity.x, b.velocity.y, b.id);
}

double squared_distance(const Body& a, const Body& b) {
    const Vec2 offset = b.position - a.position;
    return glm::dot(offset, offset);
}

/// A row is searched as one run, so narrow cells cost a search nothing, and leave it fewer bodies to rule out.
constexpr int columns_in_a_square = 2;

std::int64_t cell_of(double cells) {
    // Shifted to be positive, so that dropping the fraction rounds down; clamped, so that it fits.
    constexpr double edge = 0x1p40;
    return static_cast<std::int64_t>(std::max(0.0, std::min(cells + edge, 2 * edge)));
}

} // namespace

void NeighbourGrid::build(std::span<const Body> bodies, double cell_size) {
    cells_per_metre_ = Vec2(columns_in_a_square, 1) / std::clamp(cell_size, 0.1, 1e6);
    // A few bodies are quickest to search all together, as one cell.
    rows_ = bodies.size() <= 16 ? 1 : std::bit_ceil(static_cast<std::uint32_t>(std::sqrt(bodies.size())));
    columns_ = rows_ == 1 ? 1 : rows_ * columns_in_a_square;

    // A counting sort: count each cell, find where each ends, and fill each from its end.
    starts_.assign(rows_ * columns_ + 1, 0);
    cells_.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Vec2 at = bodies[i].position * cells_per_metre_;
        cells_[i] = static_cast<int>((cell_of(at.y) & (rows_ - 1)) * columns_ + (cell_of(at.x) & (columns_ - 1)));
        ++starts_[cells_[i]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    order_.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i)
        order_[--starts_[cells_[i]]] = static_cast<int>(i);

    // Bodies are large and lie all over memory, so each is moved once, and asked for well before it is needed.
    constexpr std::size_t ahead = 16;
    sorted_.resize(bodies.size());
    points_.resize(bodies.size());
    for (std::size_t place = 0, first = 0; place < bodies.size(); ++place) {
        const Body& later = bodies[order_[std::min(place + ahead, bodies.size() - 1)]];
        prefetch(&later.position);
        prefetch(&later.id);
        sorted_[place] = bodies[order_[place]];
        if (std::cmp_less(place + 1, starts_[cells_[order_[place]] + 1]))
            continue;
        if (place > first)
            std::sort(&sorted_[first], &sorted_[place] + 1,
                      [](const Body& a, const Body& b) { return comes_before(a, b); });
        for (; first <= place; ++first)
            points_[first] = sorted_[first].position;
    }
}

/// Cells side by side are one run of `sorted_`, or two where the row wraps.
template <class Visit>
void NeighbourGrid::visit_runs(const Vec2& center, double range, Visit visit) const {
    const Vec2 low = (center - range) * cells_per_metre_;
    const Vec2 high = (center + range) * cells_per_metre_;
    const std::int64_t left = cell_of(low.x);
    const std::int64_t top = cell_of(low.y);
    const std::int64_t rows = std::min(cell_of(high.y) - top + 1, rows_);
    const std::int64_t first = left & (columns_ - 1);
    const std::int64_t last = first + std::min(cell_of(high.x) - left + 1, columns_);
    for (std::int64_t row = top; row < top + rows; ++row) {
        const int* starts = &starts_[(row & (rows_ - 1)) * columns_];
        visit(starts[first], starts[std::min(last, columns_)]);
        if (last > columns_)
            visit(starts[0], starts[last - columns_]);
    }
}

template <class Visit>
void NeighbourGrid::visit_candidates(const Vec2& center, double range, Visit visit) const {
    int count = 0;
    visit_runs(center, range, [&](int begin, int end) { count += end - begin; });
    const int stride = 1 + (count - 1) / search_limit;
    int skip = 0;
    visit_runs(center, range, [&](int begin, int end) {
        int index = begin + skip;
        for (; index < end; index += stride)
            visit(index);
        skip = index - end;
    });
}

void NeighbourGrid::gather(const Body& self, double range, std::vector<Neighbour>& found) const {
    // Whether a candidate is in range is a coin toss, which a branch would mispredict, so they are counted instead.
    std::size_t close[search_limit + 1];
    std::size_t count = 0;
    const Vec2* points = points_.data();
    const Vec2 center = self.position;
    const auto test = [&count, &close, points, center, most = square(range)](std::size_t index) {
        const Vec2 offset = points[index] - center;
        close[count] = index;
        count += static_cast<std::size_t>(glm::dot(offset, offset) < most);
    };
    std::size_t candidates = 0;
    visit_runs(center, range, [&](std::size_t begin, std::size_t end) {
        candidates += end - begin;
        if (candidates <= search_limit)
            for (std::size_t index = begin; index < end; ++index)
                test(index);
    });
    if (candidates > search_limit) {
        count = 0;
        visit_candidates(center, range, test);
    }
    // Copied, since for all the compiler knows, adding to `found` changes them.
    const Body* bodies = sorted_.data();
    const int id = self.id;
    const double height = self.height;
    for (const std::size_t index : std::span(close, count)) {
        const Body& other = bodies[index];
        if (other.id == id || !on_one_floor(other.height, height))
            continue;
        // Filled in place: copying one that has only just been written stalls the processor.
        const Vec2 offset = other.position - center;
        Neighbour& added = found.emplace_back();
        added.offset = offset;
        added.velocity = other.velocity;
        added.distance = glm::length(offset);
        added.radius = other.radius;
        added.id = other.id;
    }
}

const Body* NeighbourGrid::nearest(const Body& self) const {
    const Body* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (std::int64_t cells = 1;; cells *= 2) {
        const double range = static_cast<double>(cells) / cells_per_metre_.y;
        visit_candidates(self.position, range, [&](int index) {
            const Body& other = sorted_[index];
            if (const double distance = squared_distance(self, other); distance < least && other.id != self.id) {
                best = &other;
                least = distance;
            }
        });
        if (least <= square(range) || 2 * cells >= rows_)
            return best;
    }
}

} // namespace feelbench::steering
