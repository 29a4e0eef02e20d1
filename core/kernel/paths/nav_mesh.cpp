#include "core/kernel/paths/nav_mesh.h"

#include <limits>

namespace feelbench::paths {
namespace {

constexpr double hair = 1e-4;
/// The surface follows stairs and rough ground only this closely.
constexpr double height_error = 0.25;

} // namespace

Vec2 Edge::nearest(const Vec2& point) const {
    const Vec2 along = -right_of(normal);
    return from + along * std::max(0.0, std::min(glm::dot(point - from, along), glm::dot(to - from, along)));
}

NavMesh::NavMesh(MeshData data) : data_(std::move(data)) {
    std::vector<Bounds> bounds;
    int triangles = 0;
    for (const MeshData::Polygon& given : data_.polygons) {
        const int first = static_cast<int>(edges_.size());
        Polygon& polygon = polygons_.emplace_back(Polygon{Vec2(0), first, triangles});
        const Vec3 start = data_.surface[3L * triangles];
        Bounds box{start, start};
        for (int corner = 0; corner < given.corners; ++corner) {
            const Vec2& from = data_.corners[first + corner];
            const Vec2& to = data_.corners[first + (corner + 1) % given.corners];
            edges_.push_back({from, to, right_of(unit_or(to - from)), data_.neighbours[first + corner]});
            polygon.center += from / static_cast<double>(given.corners);
            box = box.merged({to_3d(from, start.y), to_3d(from, start.y)});
        }
        for (const Vec3& point : std::span(data_.surface).subspan(3L * triangles, 3L * given.triangles))
            box = box.merged({point, point});
        triangles += given.triangles;
        bounds.push_back(box);
    }
    tree_ = BoundsTree(bounds.size(), [&](std::size_t index) { return bounds[index]; });
}

Vec3 NavMesh::position(const Place& place) const {
    const Vec3* corner = &data_.surface[3L * polygons_[place.polygon].first_triangle];
    double height = corner->y;
    double deepest = -std::numeric_limits<double>::infinity();
    for (int left = data_.polygons[place.polygon].triangles; left > 0 && deepest < 0; --left, corner += 3) {
        const Vec2 a = flat(corner[0]) - place.at;
        const Vec2 b = flat(corner[1]) - place.at;
        const Vec2 c = flat(corner[2]) - place.at;
        const Vec3 areas(rightward(b, c), rightward(c, a), rightward(a, b));
        const double whole = areas.x + areas.y + areas.z;
        if (std::abs(whole) < 1e-9)
            continue;
        const Vec3 shares = areas / whole;
        if (const double depth = std::min({shares.x, shares.y, shares.z}); depth > deepest) {
            deepest = depth;
            const Vec3 inside = glm::max(shares, 0.0);
            height = glm::dot(inside, Vec3(corner[0].y, corner[1].y, corner[2].y)) / (inside.x + inside.y + inside.z);
        }
    }
    return to_3d(place.at, height);
}

Nearest NavMesh::nearest_in(int polygon, const Goal& goal) const {
    Place place{goal.at, polygon};
    double least = std::numeric_limits<double>::infinity();
    for (const Edge& edge : edges(polygon)) {
        if (glm::dot(goal.at - edge.from, edge.normal) < -hair / 100)
            continue;
        const Vec2 point = edge.nearest(goal.at);
        if (const double distance = glm::dot(point - goal.at, point - goal.at); distance < least) {
            least = distance;
            place.at = move_toward(point, center(polygon), hair);
        }
    }
    const double rise = goal.any_floor ? 0 : std::abs(position(place).y - goal.height);
    return {place, glm::length(to_3d(place.at - goal.at, 2 * std::max(0.0, rise - height_error)))};
}

Nearest NavMesh::nearest(const Goal& goal, double reach) const {
    Nearest best{{}, reach};
    for (double range = std::min(0.5, reach);; range = std::min(range * 4, reach)) {
        const Vec3 point = to_3d(goal.at, goal.height);
        const Vec3 margin(range, goal.any_floor ? 1e9 : range / 2 + height_error, range);
        find({point - margin, point + margin}, [&](int polygon) {
            if (const Nearest found = nearest_in(polygon, goal); found.miss < best.miss)
                best = found;
        });
        if (best.miss <= range)
            return best;
    }
}

Trace NavMesh::walk(const Place& from, const Vec2& to, int last) const {
    const Vec2 way = to - from.at;
    int polygon = from.polygon;
    for (int left = size(); left > 0; --left) {
        if (polygon == last || way == Vec2(0))
            return {{to, polygon}, true};
        // The line leaves by the edge that goes from its right to its left. Neighbours share their corners to the bit,
        // so they agree on which side each lies.
        const std::span<const Edge> sides = edges(polygon);
        const auto exit = std::ranges::find_if(sides, [&](const Edge& edge) {
            return rightward(way, edge.from - from.at) >= 0 && rightward(way, edge.to - from.at) < 0;
        });
        if (exit == sides.end())
            break;
        const double past = glm::dot(to - exit->from, exit->normal);
        if (past <= 0)
            return {{to, polygon}, true};
        if (exit->neighbour < 0)
            return {{to - way * std::min(1.0, past / std::max(glm::dot(way, exit->normal), 1e-12)), polygon}, false};
        polygon = exit->neighbour;
    }
    return {from, false};
}

Trace NavMesh::trace(const Place& from, const Vec2& to) const {
    const Trace walked = walk(from, to, -1);
    return {nearest_in(walked.end.polygon, {walked.end.at}).place, walked.clear};
}

bool NavMesh::sees(const Place& from, const Place& to) const {
    const Trace walked = walk(from, to.at, to.polygon);
    return walked.clear && walked.end.polygon == to.polygon;
}

void NavMesh::find_walls(const Place& place, double range, std::vector<const Edge*>& walls) const {
    std::array<int, 32> seen{place.polygon};
    std::size_t count = 1;
    for (std::size_t next = 0; next < count; ++next) {
        for (const Edge& edge : edges(seen[next])) {
            const double room = glm::dot(edge.from - place.at, edge.normal);
            if (room < 0 || room > range)
                continue;
            if (const Vec2 offset = edge.nearest(place.at) - place.at; glm::dot(offset, offset) > square(range))
                continue;
            if (edge.neighbour < 0)
                walls.push_back(&edge);
            else if (count < seen.size() && std::ranges::count(std::span(seen).first(count), edge.neighbour) == 0)
                seen[count++] = edge.neighbour;
        }
    }
}

} // namespace feelbench::paths
