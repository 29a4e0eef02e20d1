#include "core/levels/navigation_mesh.h"

#include "core/levels/navigation_tile.h"

#include <map>
#include <utility>

// The level is halved again and again. A square of open floor becomes one polygon, however large it is; only what is
// left at the size of a tile goes to Recast. Then the polygons are joined wherever their edges meet.
namespace feelbench {
namespace {

/// A part of a fixed solid, seen from above.
struct Footprint {
    Bounds bounds;
    std::optional<BoxPiece> slab; ///< if it is a box with a level top
};

std::vector<Footprint> footprints_of(const World& world) {
    std::vector<Footprint> footprints;
    world.visit_fixed([&](const Collider& collider, const CollisionShape& shape, const Bounds& bounds) {
        const auto* box = std::get_if<BoxShape>(&shape);
        footprints.push_back({bounds});
        if (box && collider.pose.axes[1] == up)
            footprints.back().slab = {{collider.pose.axes, (bounds.low + bounds.high) / 2.0}, box->half};
    });
    return footprints;
}

enum class Cover { none, part, all };

/// How much of a square, and of a margin round it, lies under a footprint.
Cover cover_of(const Footprint& footprint, const GridSquare& square, double margin) {
    const Vec2 low = square.point(0, 0) - margin;
    const Vec2 high = square.point(square.side, square.side) + margin;
    const Bounds area{to_3d(low, footprint.bounds.low.y), to_3d(high, footprint.bounds.high.y)};
    if (!area.overlaps(footprint.bounds))
        return Cover::none;
    if (!footprint.slab)
        return Cover::part;
    const auto& [placement, half] = *footprint.slab;
    const Vec3 center = glm::abs(placement.to_local(to_3d((low + high) / 2.0)));
    const double reach = (high.x - low.x) / 2 * (std::abs(placement.axes[0].x) + std::abs(placement.axes[0].z));
    if (center.x - reach > half.x || center.z - reach > half.z)
        return Cover::none;
    return center.x + reach < half.x && center.z + reach < half.z ? Cover::all : Cover::part;
}

/// The part of a convex polygon where `dot(point, normal)` is at most `limit`.
std::vector<Vec2> clipped(const std::vector<Vec2>& polygon, const Vec2& normal, double limit) {
    std::vector<Vec2> kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Vec2& from = polygon[corner];
        const Vec2& to = polygon[(corner + 1) % polygon.size()];
        const double here = glm::dot(from, normal) - limit;
        const double there = glm::dot(to, normal) - limit;
        if (here <= 1e-3)
            kept.push_back(from);
        if (std::min(here, there) < -1e-3 && std::max(here, there) > 1e-3)
            kept.push_back(from + (to - from) * (here / (here - there)));
    }
    return kept;
}

void add_slab_top(const BoxPiece& slab, const GridSquare& square, double radius, paths::MeshData& mesh) {
    const double side = square.side;
    std::vector corners{square.point(0, 0), square.point(0, side), square.point(side, side), square.point(side, 0)};
    for (const int axis : {0, 2}) {
        for (const Vec2& normal : {flat(slab.placement.axes[axis]), -flat(slab.placement.axes[axis])})
            corners =
                clipped(corners, normal, glm::dot(flat(slab.placement.origin), normal) + slab.half[axis] - radius);
    }
    std::vector<Vec3> surface;
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        for (const Vec2& point : {corners[0], corners[corner - 1], corners[corner]})
            surface.push_back(to_3d(point, slab.placement.origin.y + slab.half.y));
    add_polygon(std::move(corners), surface, mesh);
}

/// A square still to be baked, and what may be in it.
struct Region {
    GridSquare square;
    std::vector<const Footprint*> footprints;
};

/// Returns false, having added nothing, unless the region holds one slab, or only slabs that span it.
bool add_open_floors(const Region& region, const AgentShape& shape, double margin, paths::MeshData& mesh) {
    const auto is_plain = [&](const Footprint* footprint) {
        return footprint->slab &&
               (region.footprints.size() == 1 || cover_of(*footprint, region.square, margin) == Cover::all);
    };
    if (!std::ranges::all_of(region.footprints, is_plain))
        return false;
    for (const Footprint* floor : region.footprints) {
        const double top = floor->bounds.high.y;
        const auto roofs = [&](const Footprint* other) {
            return other->bounds.low.y < top + shape.height &&
                   (other->bounds.high.y > top || (other->bounds.high.y == top && other < floor));
        };
        if (floor->slab && std::ranges::none_of(region.footprints, roofs))
            add_slab_top(*floor->slab, region.square, shape.radius, mesh);
    }
    return true;
}

paths::MeshData bake_polygons(const World& world, const AgentShape& shape, const KeepGoing& keep_going) {
    const std::vector<Footprint> footprints = footprints_of(world);
    const double margin = shape.radius + 4 * shape.cell();
    // Off the round numbers, where the faces of solids tend to be.
    const Vec2 origin = flat(world.level().spawn.position) + shape.cell() * (cells_in_a_tile / 2.0 + 0.37);
    const Bounds bounds = world.bounds();
    const Vec2 reach = glm::max(flat(bounds.high) - origin, origin - flat(bounds.low));
    double half = cells_in_a_tile;
    while (half * shape.cell() < std::min(std::max(reach.x, reach.y), 1e7))
        half *= 2;

    std::multimap<double, Region> waiting; // by distance from the spawn
    Region& whole = waiting.emplace(0, Region{{origin, shape.cell(), Vec2(-half), 2 * half}})->second;
    for (const Footprint& footprint : footprints)
        whole.footprints.push_back(&footprint);
    paths::MeshData mesh;
    for (int tiles = 0, looks = 0; !waiting.empty() && tiles < navigation_tile_limit && keep_going(); ++looks) {
        const Region region = std::move(waiting.extract(waiting.begin()).mapped());
        if (add_open_floors(region, shape, margin, mesh) || looks > 32 * navigation_tile_limit)
            continue;
        if (region.square.side == cells_in_a_tile) {
            tiles += bake_tile(world, shape, region.square, mesh) ? 1 : 0;
            continue;
        }
        const double side = region.square.side / 2;
        for (const Vec2& corner : {Vec2(0, 0), Vec2(side, 0), Vec2(0, side), Vec2(side, side)}) {
            Region quarter{{origin, shape.cell(), region.square.first + corner, side}};
            for (const Footprint* footprint : region.footprints)
                if (cover_of(*footprint, quarter.square, margin) != Cover::none)
                    quarter.footprints.push_back(footprint);
            const Vec2& first = quarter.square.first;
            waiting.emplace(glm::length(glm::clamp(Vec2(0), first, first + side)), std::move(quarter));
        }
    }
    return mesh;
}

/// The stretch of an edge along which another polygon lies.
struct Doorway {
    double start = 0; ///< metres along the edge
    Vec2 from{0};
    Vec2 to{0};
    int polygon = -1;
};

std::vector<Doorway> doorways_in(const paths::NavMesh& loose, int polygon, const paths::Edge& edge, double tolerance) {
    constexpr double slack = 1e-5;
    const Vec2 along = unit_or(edge.to - edge.from);
    const double length = glm::distance(edge.from, edge.to);
    std::vector<Doorway> doorways;
    loose.find(Bounds::between(to_3d(edge.from), to_3d(edge.to)).grown({slack, 1e9, slack}), [&](int other) {
        for (const paths::Edge& back : loose.edges(other)) {
            if (glm::dot(back.normal, edge.normal) > -0.999 ||
                std::abs(glm::dot(back.from - edge.from, edge.normal)) > slack ||
                std::abs(glm::dot(back.to - edge.from, edge.normal)) > slack)
                continue;
            const double start = glm::dot(back.to - edge.from, along);
            const double end = glm::dot(back.from - edge.from, along);
            const Doorway doorway{std::max(start, 0.0), start > 0 ? back.to : edge.from,
                                  end < length ? back.from : edge.to, other};
            const Vec2 middle = (doorway.from + doorway.to) / 2.0;
            if (std::min(end, length) - doorway.start > 100 * slack &&
                std::abs(loose.position({middle, polygon}).y - loose.position({middle, other}).y) < tolerance)
                doorways.push_back(doorway);
        }
    });
    std::ranges::stable_sort(doorways, {}, &Doorway::start);
    return doorways;
}

} // namespace

paths::MeshData bake_mesh(const World& world, const AgentShape& shape, const KeepGoing& keep_going) {
    const paths::NavMesh loose(bake_polygons(world, shape, keep_going));
    // Polygons that touch from above are either one floor, or far enough apart to stand between.
    const double tolerance = 0.9 * shape.height;
    paths::MeshData mesh{.polygons = loose.data().polygons, .surface = loose.data().surface};
    for (int polygon = 0; polygon < loose.size() && keep_going(); ++polygon) {
        const std::size_t first = mesh.corners.size();
        for (const paths::Edge& edge : loose.edges(polygon)) {
            Vec2 reached = edge.from;
            const auto extend = [&](const Vec2& to, int neighbour) {
                if (glm::dot(to - reached, edge.to - edge.from) <= 1e-12)
                    return;
                mesh.corners.push_back(std::exchange(reached, to));
                mesh.neighbours.push_back(neighbour);
            };
            for (const Doorway& doorway : doorways_in(loose, polygon, edge, tolerance)) {
                extend(doorway.from, -1);
                extend(doorway.to, doorway.polygon);
            }
            extend(edge.to, -1);
        }
        mesh.polygons[polygon].corners = static_cast<int>(mesh.corners.size() - first);
    }
    return mesh;
}

} // namespace feelbench
