#pragma once

#include "core/kernel/paths/navigation.h"

// Which polygons to cross: by A* for one agent, or from a flow field that any number share.
namespace feelbench::paths {

/// The polygons that a way crosses, up to its end or its first link.
struct Corridor {
    std::vector<const Edge*> portals;
    Place end;
    int link = -1;     ///< the one that starts at `end`
    double beyond = 0; ///< metres left after that
    double miss = 0;   ///< metres by which the whole way falls short of the goal
};

/// A polygon, as a search has reached it.
struct SearchNode {
    Vec2 at{0}; ///< where the way crosses into it
    double cost = 0;
    const Edge* portal = nullptr;
    int parent = -1;
    int link = -1;
    std::uint32_t search = 0; ///< the last that reached it
    bool closed = false;
};

/// A heap, with the cheapest first. The polygon's number settles a tie, so every library pops them in one order.
class OpenList {
public:
    bool empty() const { return heap_.empty(); }
    void clear() { heap_.clear(); }
    void push(double cost, int polygon);
    std::pair<double, int> pop();

private:
    std::vector<std::pair<double, int>> heap_;
};

/// Working memory for A*. Each thread needs its own, and what it held before never affects a result.
class Search {
public:
    /// The corridor to the goal, or to the nearest place if there is no way of at most `longest` metres.
    void run(const Navigation& navigation, const Place& start, const Goal& goal, Corridor& corridor,
             double longest = 1e18);

    /// The polygons that the last run opened, in order.
    std::span<const int> visited() const { return visited_; }
    const SearchNode& node(int polygon) const { return nodes_[polygon]; }

private:
    void offer(int polygon, const SearchNode& node, const Vec2& goal);

    std::vector<SearchNode> nodes_;
    std::vector<int> visited_;
    OpenList open_;
    std::uint32_t searches_ = 0;
};

/// For every polygon, the way out that leads to one goal, or else to the nearest place that can be reached from there.
class FlowField {
public:
    /// Does nothing if it is already for these.
    void build(const Navigation& navigation, const Goal& goal);
    bool is_for(const Navigation& navigation, const Goal& goal) const {
        return navigation_ == &navigation && id_ == navigation.id() && goal_ == goal;
    }
    void read(const Place& start, Corridor& corridor) const;
    /// `at` is where the way leaves the polygon, and `parent` is where it goes next.
    const SearchNode& node(int polygon) const { return nodes_[polygon]; }

private:
    const Navigation* navigation_ = nullptr;
    std::uint32_t id_ = 0;
    Goal goal_;
    std::vector<SearchNode> nodes_;
    OpenList open_;
};

} // namespace feelbench::paths
