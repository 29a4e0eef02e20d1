#include "core/kernel/paths/search.h"

namespace feelbench::paths {
namespace {

/// The point of a portal through which the way between two points is shortest.
Vec2 crossing_point(const Edge& portal, const Vec2& from, const Vec2& to) {
    const double before = std::abs(glm::dot(from - portal.from, portal.normal));
    const double after = std::abs(glm::dot(to - portal.from, portal.normal));
    return portal.nearest(from + (to - from) * (before / std::max(before + after, 1e-9)));
}

void end_at_link(const Navigation& navigation, int number, double beyond, Corridor& corridor) {
    const Link& link = navigation.links()[number];
    corridor.end = {flat(link.start), link.from};
    corridor.link = number;
    corridor.beyond = beyond;
}

} // namespace

void OpenList::push(double cost, int polygon) {
    heap_.emplace_back(cost, polygon);
    std::ranges::push_heap(heap_, std::greater());
}

std::pair<double, int> OpenList::pop() {
    std::ranges::pop_heap(heap_, std::greater());
    const std::pair<double, int> cheapest = heap_.back();
    heap_.pop_back();
    return cheapest;
}

void Search::offer(int polygon, const SearchNode& node, const Vec2& goal) {
    SearchNode& known = nodes_[polygon];
    const double estimate = node.cost + glm::distance(node.at, goal);
    if (known.search == searches_ && (known.closed || known.cost + glm::distance(known.at, goal) <= estimate))
        return;
    known = node;
    known.search = searches_;
    open_.push(estimate, polygon);
}

void Search::run(const Navigation& navigation, const Place& start, const Goal& goal, Corridor& corridor,
                 double longest) {
    const NavMesh& mesh = navigation.mesh();
    if (++searches_ == 0 || std::ssize(nodes_) < mesh.size()) {
        nodes_.assign(mesh.size(), {});
        searches_ = 1;
    }
    visited_.clear();
    open_.clear();
    const double least_miss = mesh.nearest(goal).miss;
    Nearest best = mesh.nearest_in(start.polygon, goal);
    offer(start.polygon, {start.at}, goal.at);
    while (!open_.empty() && best.miss > least_miss + 1e-3) {
        const auto [estimate, polygon] = open_.pop();
        if (estimate > longest)
            break;
        SearchNode& node = nodes_[polygon];
        if (node.closed)
            continue;
        node.closed = true;
        visited_.push_back(polygon);
        double outside = 0;
        for (const Edge& edge : mesh.edges(polygon)) {
            outside = std::max(outside, glm::dot(goal.at - edge.from, edge.normal));
            if (edge.neighbour < 0 || edge.neighbour == node.parent)
                continue;
            const Vec2 at = crossing_point(edge, node.at, goal.at);
            offer(edge.neighbour, {at, node.cost + glm::distance(node.at, at), &edge, polygon}, goal.at);
        }
        for (const Link& link : navigation.links_from(polygon))
            offer(link.to,
                  {flat(link.end), node.cost + glm::distance(node.at, flat(link.start)) + link.cost(), nullptr, polygon,
                   static_cast<int>(&link - navigation.links().data())},
                  goal.at);
        if (outside < best.miss)
            if (const Nearest found = mesh.nearest_in(polygon, goal); found.miss < best.miss - 1e-4)
                best = found;
    }

    corridor = {std::move(corridor.portals), best.place, -1, 0, best.miss};
    corridor.portals.clear();
    const SearchNode* last = &nodes_[best.place.polygon];
    const double total = last->cost + glm::distance(last->at, best.place.at);
    for (const SearchNode* node = last; node->parent >= 0; node = &nodes_[node->parent]) {
        if (node->link < 0) {
            corridor.portals.push_back(node->portal);
        } else {
            corridor.portals.clear();
            end_at_link(navigation, node->link, total - node->cost + navigation.links()[node->link].cost(), corridor);
        }
    }
    std::ranges::reverse(corridor.portals);
}

void FlowField::build(const Navigation& navigation, const Goal& goal) {
    if (is_for(navigation, goal))
        return;
    navigation_ = &navigation;
    id_ = navigation.id();
    goal_ = goal;
    // Dijkstra's search, outward from every polygon at once. Each starts with a cost for stopping there, so high that
    // any walk which ends nearer to the goal is cheaper.
    constexpr double cost_of_a_miss = 1e6;
    const NavMesh& mesh = navigation.mesh();
    nodes_.resize(mesh.size());
    for (int polygon = 0; polygon < mesh.size(); ++polygon) {
        const Nearest stop = mesh.nearest_in(polygon, goal);
        nodes_[polygon] = {stop.place.at, stop.miss * cost_of_a_miss};
        open_.push(nodes_[polygon].cost, polygon);
    }
    const auto offer = [&](int polygon, const SearchNode& node) {
        if (nodes_[polygon].closed || nodes_[polygon].cost <= node.cost)
            return;
        nodes_[polygon] = node;
        open_.push(node.cost, polygon);
    };
    while (!open_.empty()) {
        const int polygon = open_.pop().second;
        SearchNode& node = nodes_[polygon];
        if (node.closed)
            continue;
        node.closed = true;
        for (const Edge& edge : mesh.edges(polygon)) {
            if (edge.neighbour < 0 || nodes_[edge.neighbour].closed)
                continue;
            const Vec2 at = crossing_point(edge, node.at, mesh.center(edge.neighbour));
            for (const Edge& back : mesh.edges(edge.neighbour))
                if (back.neighbour == polygon && back.from == edge.to)
                    offer(edge.neighbour, {at, node.cost + glm::distance(node.at, at), &back, polygon});
        }
        for (const int number : navigation.links_to(polygon)) {
            const Link& link = navigation.links()[number];
            offer(link.from, {flat(link.start), node.cost + glm::distance(node.at, flat(link.end)) + link.cost(),
                              nullptr, polygon, number});
        }
    }
}

void FlowField::read(const Place& start, Corridor& corridor) const {
    corridor.portals.clear();
    int polygon = start.polygon;
    for (; nodes_[polygon].portal; polygon = nodes_[polygon].parent)
        corridor.portals.push_back(nodes_[polygon].portal);
    int last = polygon;
    while (nodes_[last].parent >= 0)
        last = nodes_[last].parent;
    const Nearest end = navigation_->mesh().nearest_in(last, goal_);
    corridor = {std::move(corridor.portals), end.place, -1, 0, end.miss};
    if (const SearchNode& node = nodes_[polygon]; node.link >= 0)
        end_at_link(*navigation_, node.link, node.cost - nodes_[last].cost, corridor);
}

} // namespace feelbench::paths
