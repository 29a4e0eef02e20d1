#include "core/levels/navigation_tile.h"

#include <Recast.h>

namespace feelbench {
namespace {

/// Heights are in sixteenths of a step, and one of them is given up to rounding.
constexpr int climb_in_cells = 15;
constexpr int corners_in_a_polygon = 6;

/// A tile's triangles as Recast takes them, measured from `origin`.
struct TileTriangles {
    Vec3 origin{0};
    double least_up = 0;
    std::vector<float> corners;
    std::vector<unsigned char> areas;

    void add(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& normal) {
        for (const Vec3& corner : {a, b, c})
            for (int axis = 0; axis < 3; ++axis)
                corners.push_back(static_cast<float>(corner[axis] - origin[axis]));
        areas.push_back(normal.y >= least_up ? RC_WALKABLE_AREA : RC_NULL_AREA);
    }

    /// A solid whose outline in its own XZ is a convex ring round its centre.
    void add_prism(const Placement& placement, std::span<const Vec2> ring, double half_height) {
        const auto at = [&](std::size_t corner, double side) {
            return placement.to_world(to_3d(ring[corner % ring.size()], side * half_height));
        };
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            const Vec2 across = right_of(unit_or(ring[(corner + 1) % ring.size()] - ring[corner]));
            const Vec3 normal = placement.axes * to_3d(glm::dot(across, ring[corner]) > 0 ? across : -across);
            add(at(corner, -1), at(corner + 1, -1), at(corner + 1, 1), normal);
            add(at(corner, -1), at(corner + 1, 1), at(corner, 1), normal);
            if (corner >= 2)
                for (const double side : {-1.0, 1.0})
                    add(at(0, side), at(corner - 1, side), at(corner, side), placement.axes[1] * side);
        }
    }

    void add(const Piece& piece) {
        if (const auto* triangle = std::get_if<TrianglePiece>(&piece.shape)) {
            add(triangle->a, triangle->b, triangle->c, glm::abs(triangle->normal));
        } else if (const auto* box = std::get_if<BoxPiece>(&piece.shape)) {
            const Vec2 half = flat(box->half);
            add_prism(box->placement, std::array{half, Vec2(half.x, -half.y), -half, Vec2(-half.x, half.y)},
                      box->half.y);
        } else if (const auto* cylinder = std::get_if<CylinderPiece>(&piece.shape)) {
            std::vector<Vec2> ring(std::clamp(static_cast<int>(16 * std::sqrt(cylinder->radius)), 12, 512));
            for (std::size_t corner = 0; corner < ring.size(); ++corner)
                ring[corner] =
                    heading(360.0 * static_cast<double>(corner) / static_cast<double>(ring.size())) * cylinder->radius;
            add_prism(cylinder->placement, ring, cylinder->half_height);
        }
    }
};

/// Recast sees only surfaces, so it takes the floor inside a tall solid for a room.
bool is_inside_a_solid(const World& world, const Vec3& point) {
    bool inside = false;
    world.find({{point, point}}, 0,
               [&](const Piece& piece) { inside = inside || (!piece.moves && gap_to(piece, point, 0).distance < 0); });
    return inside;
}

void read_polygons(const World& world, const AgentShape& shape, const GridSquare& tile, const Vec3& origin,
                   const rcPolyMesh& polygons, const rcPolyMeshDetail& detail, paths::MeshData& mesh) {
    for (std::ptrdiff_t index = 0; index < polygons.npolys; ++index) {
        std::vector<Vec2> corners;
        for (const std::ptrdiff_t vertex :
             std::span(polygons.polys + index * 2 * corners_in_a_polygon, corners_in_a_polygon))
            if (vertex != RC_MESH_NULL_IDX)
                corners.push_back(tile.point(polygons.verts[3 * vertex], polygons.verts[3 * vertex + 2]));
        // Of its first vertex, its count of them, its first triangle and its count of those.
        const unsigned int* part = detail.meshes + 4 * index;
        std::vector<Vec3> surface;
        for (std::size_t triangle = part[2]; triangle < part[2] + part[3]; ++triangle) {
            for (const std::size_t vertex : std::span(detail.tris + 4 * triangle, 3)) {
                const float* at = detail.verts + 3 * (part[0] + vertex);
                surface.push_back(origin + Vec3(at[0], at[1] - 1.5 * polygons.ch, at[2]));
            }
        }
        if (!surface.empty() &&
            !is_inside_a_solid(world, (surface[0] + surface[1] + surface[2]) / 3.0 + up * (0.75 * shape.height)))
            add_polygon(std::move(corners), surface, mesh);
    }
}

} // namespace

void add_polygon(std::vector<Vec2> corners, std::span<const Vec3> surface, paths::MeshData& mesh) {
    double area = 0;
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        area += paths::rightward(corners[corner - 1] - corners[0], corners[corner] - corners[0]);
    if (std::abs(area) < 1e-6)
        return;
    if (area > 0)
        std::ranges::reverse(corners);
    mesh.polygons.push_back({static_cast<int>(corners.size()), static_cast<int>(surface.size() / 3)});
    mesh.corners.insert(mesh.corners.end(), corners.begin(), corners.end());
    mesh.neighbours.resize(mesh.corners.size(), -1);
    mesh.surface.insert(mesh.surface.end(), surface.begin(), surface.end());
}

bool bake_tile(const World& world, const AgentShape& shape, const GridSquare& tile, paths::MeshData& mesh) {
    const int erosion = static_cast<int>(std::ceil(shape.radius / tile.cell - 1e-9));
    const int border = erosion + 3;
    const int width = cells_in_a_tile + 2 * border;
    // A slope is a flight of steps, one to a cell.
    const auto [sine, cosine] = portable::sin_cos(radians(std::min(shape.max_slope, 70.0)));
    const double cell_height =
        std::max({shape.step_height, 1.15 * tile.cell * sine / cosine, 0.1}) / (climb_in_cells + 1);
    const int headroom = std::clamp(static_cast<int>(std::ceil(shape.height / cell_height)), 3, 255);

    const double half_range = cell_height * (RC_SPAN_MAX_HEIGHT / 2.0);
    const double bottom = world.level().spawn.position.y - half_range;
    TileTriangles triangles{to_3d(tile.point(0, 0), bottom), portable::cos(radians(shape.max_slope)) - 1e-9};
    const double far = cells_in_a_tile + border;
    world.find({{to_3d(tile.point(-border, -border), bottom), to_3d(tile.point(far, far), bottom + 2 * half_range)}}, 0,
               [&](const Piece& piece) {
                   if (!piece.moves)
                       triangles.add(piece);
               });
    if (triangles.areas.empty())
        return false;

    const auto cell = static_cast<float>(tile.cell);
    const glm::vec3 low(-border * tile.cell, 0, -border * tile.cell);
    const glm::vec3 high(far * tile.cell, 2 * half_range, far * tile.cell);
    rcContext context(false);
    rcHeightfield solid;
    rcCompactHeightfield open;
    rcContourSet contours;
    rcPolyMesh polygons;
    const std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> detail(rcAllocPolyMeshDetail(),
                                                                                    rcFreePolyMeshDetail);
    if (!rcCreateHeightfield(&context, solid, width, width, &low.x, &high.x, cell, static_cast<float>(cell_height)) ||
        !rcRasterizeTriangles(&context, triangles.corners.data(), triangles.areas.data(),
                              static_cast<int>(triangles.areas.size()), solid, 2))
        throw std::bad_alloc();
    rcFilterLowHangingWalkableObstacles(&context, climb_in_cells, solid);
    // With a single step's height, a narrow tread would count as a ledge.
    rcFilterLedgeSpans(&context, headroom, 2 * climb_in_cells + 2, solid);
    rcFilterWalkableLowHeightSpans(&context, headroom, solid);
    // A tile that is too tangled for Recast is left as a hole, which agents go round.
    if (rcBuildCompactHeightfield(&context, headroom, climb_in_cells, solid, open) &&
        rcErodeWalkableArea(&context, erosion, open) && rcBuildLayerRegions(&context, open, border, 2) &&
        rcBuildContours(&context, open, 1.1F, 0, contours) && contours.nconts > 0 &&
        rcBuildPolyMesh(&context, contours, corners_in_a_polygon, polygons) &&
        rcBuildPolyMeshDetail(&context, polygons, open, 6 * cell, 0.1F, *detail))
        read_polygons(world, shape, tile, triangles.origin, polygons, *detail, mesh);
    return true;
}

} // namespace feelbench
