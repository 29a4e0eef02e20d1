#include "core/kernel/paths/following.h"

namespace feelbench::paths {
namespace {

/// A path that ends this near to its goal has reached it.
constexpr double near_enough = 1e-3;

bool uses_field(const PathRequest& request) {
    return request.field && request.field->is_for(request.navigation, request.goal);
}

void find_corridor(const PathRequest& request, PathScratch& scratch) {
    if (uses_field(request))
        request.field->read(request.here, scratch.corridor);
    else
        scratch.search.run(request.navigation, request.here, request.goal, scratch.corridor);
}

void plan(const PathRequest& request, Path& path, PathScratch& scratch) {
    find_corridor(request, scratch);
    const Corridor& corridor = scratch.corridor;
    const std::vector<Place>& corners = scratch.corners;
    pull_string(request.navigation.mesh(), request.here.at, corridor, request.margin, scratch.corners);
    const bool cut = std::ssize(corners) > Path::capacity;
    path = {.count = cut ? Path::capacity : static_cast<int>(corners.size()),
            .link = cut ? -1 : corridor.link,
            .beyond = corridor.beyond,
            .goal = request.goal,
            .cut = cut,
            .falls_short = corridor.miss > near_enough};
    std::copy_n(corners.begin(), path.count, path.corners.begin());
    for (std::size_t next = path.count; next < corners.size(); ++next)
        path.beyond += glm::distance(corners[next - 1].at, corners[next].at);
}

/// Most of the time the goal is in plain sight, and needs no search.
bool go_straight(const PathRequest& request, Path& path) {
    const NavMesh& mesh = request.navigation.mesh();
    const Nearest end = mesh.nearest(request.goal);
    if (!end.place.on_mesh() || !mesh.sees(request.here, end.place))
        return false;
    path = {.corners = {end.place},
            .count = 1,
            .age = path.age,
            .goal = request.goal,
            .falls_short = end.miss > near_enough};
    return true;
}

/// Returns whether the corner that is then first is in sight.
bool cut_corners(const NavMesh& mesh, const Place& here, Path& path) {
    int passed = 0;
    while (passed + 1 < path.count && mesh.sees(here, path.corners[passed + 1]))
        ++passed;
    if (passed == 0)
        return mesh.sees(here, path.corners[0]);
    std::copy(path.corners.begin() + passed, path.corners.end(), path.corners.begin());
    path.count -= passed;
    return true;
}

void report_search(const PathRequest& request, const Search& search, Report& report) {
    constexpr int most_lines = 2000;
    const NavMesh& mesh = request.navigation.mesh();
    if (uses_field(request)) {
        const Vec3 here = mesh.position(request.here);
        int lines = 0;
        mesh.find(Bounds{here, here}.grown(Vec3(40)), [&](int polygon) {
            if (++lines <= most_lines)
                report.line("agent.flow_field", mesh.position({mesh.center(polygon), polygon}),
                            mesh.position({request.field->node(polygon).at, polygon}));
        });
        return;
    }
    const std::span<const int> visited = search.visited();
    report.number("agent.nodes", static_cast<double>(visited.size()));
    for (const int polygon : visited.first(std::min<std::size_t>(visited.size(), most_lines))) {
        const SearchNode& node = search.node(polygon);
        if (node.parent < 0)
            continue;
        const SearchNode& parent = search.node(node.parent);
        report.line("agent.search", mesh.position({parent.at, node.parent}), mesh.position({node.at, polygon}));
        report.number("agent.node_cost", node.cost);
        report.number("agent.parent_cost", parent.cost);
    }
}

} // namespace

void pull_string(const NavMesh& mesh, const Vec2& start, const Corridor& corridor, double margin,
                 std::vector<Place>& corners) {
    struct Side {
        Vec2 at{0};
        int portal = -1;
    };
    corners.clear();
    const int count = static_cast<int>(corridor.portals.size());
    // The funnel is all that can be seen from its apex through the portals so far. Side 0 is its right.
    Vec2 apex = start;
    std::array<Side, 2> sides{{{apex}, {apex}}};
    for (int portal = 0; portal <= count; ++portal) {
        std::array<Vec2, 2> ends{corridor.end.at, corridor.end.at};
        if (portal < count) {
            const Edge& edge = *corridor.portals[portal];
            const Vec2 inset = clamp_length((edge.to - edge.from) * 0.4, margin);
            ends = {edge.from + inset, edge.to - inset};
        }
        for (const int side : {0, 1}) {
            const double outward = side == 0 ? 1 : -1;
            if (outward * rightward(sides[side].at - apex, ends[side] - apex) > 0)
                continue;
            const Side other = sides[1 - side];
            if (other.portal == portal || outward * rightward(other.at - apex, ends[side] - apex) >= 0) {
                sides[side] = {ends[side], portal};
                continue;
            }
            // One side has crossed the other, so the string bends round that.
            apex = other.at;
            portal = other.portal;
            sides = {other, other};
            corners.push_back(mesh.nearest_in(corridor.portals[portal]->neighbour, {apex}).place);
            break;
        }
    }
    corners.push_back(corridor.end);
}

void update_path(const PathRequest& request, double dt, Path& path, PathScratch& scratch) {
    constexpr double far_moved = 3;
    constexpr double least_age = 0.1;
    const NavMesh& mesh = request.navigation.mesh();
    path.age += dt;
    if (path.count == 0 || path.goal != request.goal) {
        if (go_straight(request, path))
            return;
        if (path.count == 0 || path.age > request.patience || glm::distance(path.goal.at, request.goal.at) > far_moved)
            plan(request, path, scratch);
    }
    const bool lost = !cut_corners(mesh, request.here, path);
    if ((lost || (path.cut && path.count <= 2)) && path.age > least_age) {
        plan(request, path, scratch);
        cut_corners(mesh, request.here, path);
    }
}

double length_from(const Vec2& position, const Path& path) {
    double length = path.beyond;
    for (int corner = 0; corner < path.count; ++corner)
        length += glm::distance(corner == 0 ? position : path.corners[corner - 1].at, path.corners[corner].at);
    return length;
}

void report_path(const PathRequest& request, const Path& path, PathScratch& scratch, Report& report) {
    const NavMesh& mesh = request.navigation.mesh();
    find_corridor(request, scratch);
    report_search(request, scratch.search, report);
    const auto outline = [&](int polygon) {
        for (const Edge& edge : mesh.edges(polygon))
            report.line("agent.corridor", mesh.position({edge.from, polygon}), mesh.position({edge.to, polygon}));
    };
    outline(request.here.polygon);
    for (const Edge* portal : scratch.corridor.portals)
        outline(portal->neighbour);
    for (int corner = 0; corner < path.count; ++corner)
        report.line("agent.path", mesh.position(corner == 0 ? request.here : path.corners[corner - 1]),
                    mesh.position(path.corners[corner]));
    report.number("agent.path_length", length_from(request.here.at, path));
    if (path.link >= 0)
        report.line("agent.link", request.navigation.links()[path.link].start,
                    request.navigation.links()[path.link].end);
}

} // namespace feelbench::paths
