#pragma once

#include "core/kernel/steering/vehicle.h"

namespace feelbench::steering {

/// Finds bodies near a point without looking at them all. The cells wrap round like a tiled floor, so a straggler
/// far away costs nothing. Answers come in an order set by the bodies' places, and not by their order in the list:
/// sums over them round the same way however the agents are numbered.
class NeighbourGrid {
public:
    /// A search looks at no more bodies than this. In a denser crush it takes an even sample of them.
    static constexpr int search_limit = 1024;

    /// Searches are quickest when `cell_size` is about their range.
    void build(std::span<const Body> bodies, double cell_size);

    /// The bodies, cell by cell. Neighbours lie near each other here, which suits the processor's cache.
    std::span<const Body> sorted() const { return sorted_; }

    /// Appends those on its floor and nearer than `range` to `self`, apart from itself.
    void gather(const Body& self, double range, std::vector<Neighbour>& found) const;
    /// The nearest to `self`, apart from itself, or null.
    const Body* nearest(const Body& self) const;

private:
    template <class Visit>
    void visit_runs(const Vec2& center, double range, Visit visit) const;
    template <class Visit>
    void visit_candidates(const Vec2& center, double range, Visit visit) const;

    Vec2 cells_per_metre_{1};
    std::int64_t rows_ = 1; ///< these two are powers of two
    std::int64_t columns_ = 1;
    std::vector<int> starts_; ///< where each cell begins in `sorted_`, and then where the last one ends
    std::vector<int> cells_;  ///< of each body, in the order given
    std::vector<int> order_;  ///< the bodies' places in the list, cell by cell
    std::vector<Body> sorted_;
    std::vector<Vec2> points_; ///< of `sorted_`, packed close for the search's inner loop
};

} // namespace feelbench::steering
