#include "core/world/geometry.h"

#include "core/assets/collision_mesh.h"

#include <glm/matrix.hpp>

#include <map>
#include <mutex>

namespace feelbench {
namespace {

Vec3 corner_of(const Triangles& triangles, std::size_t triangle, std::size_t corner) {
    return triangles.vertices[triangles.indices[3 * triangle + corner]];
}

std::shared_ptr<const CollisionMesh> indexed_mesh(Triangles triangles) {
    BoundsTree tree(triangles.indices.size() / 3, [&](std::size_t index) {
        const Vec3 last = corner_of(triangles, index, 2);
        return Bounds::between(corner_of(triangles, index, 0), corner_of(triangles, index, 1)).merged({last, last});
    });
    return std::make_shared<CollisionMesh>(CollisionMesh{std::move(triangles), std::move(tree)});
}

/// Each edit of a level makes a new World, so a file's mesh is shared for as long as any World holds it.
std::shared_ptr<const CollisionMesh> mesh_from(const Path& file) {
    using Version = std::tuple<Path, std::filesystem::file_time_type, std::uintmax_t>;
    static std::mutex mutex;
    static std::map<Version, std::weak_ptr<const CollisionMesh>> held;
    std::error_code unreadable; // load_triangles() words the error
    const Version version{std::filesystem::absolute(file, unreadable),
                          std::filesystem::last_write_time(file, unreadable),
                          std::filesystem::file_size(file, unreadable)};
    std::unique_lock lock(mutex);
    std::erase_if(held, [](const auto& entry) { return entry.second.expired(); });
    if (auto mesh = held[version].lock())
        return mesh;
    lock.unlock();
    auto mesh = indexed_mesh(load_triangles(file));
    lock.lock();
    held[version] = mesh;
    return mesh;
}

/// Everywhere that a part gets to as its solid moves.
Bounds roaming_bounds(const Bounds& start, const Solid& solid) {
    Bounds bounds = start;
    if (solid.motion.spin != 0) {
        const double reach = glm::length(flat(glm::max(start.high - solid.center, solid.center - start.low)));
        bounds = {lift(flat(solid.center) - reach, start.low.y), lift(flat(solid.center) + reach, start.high.y)};
    }
    return Passage{bounds, solid.motion.offset}.bounds();
}

} // namespace

World::Geometry::Geometry(const Level& level) {
    for (int index = 0; index < std::ssize(level.solids); ++index) {
        const Solid& solid = level.solids[index];
        const auto add = [&](Part part) {
            part.solid = index;
            part.moves = solid.moves();
            part.piece = piece_at(part, solid.placement(0));
            parts.push_back(std::move(part));
        };
        for (const LocalBox& box : boxes_of(solid))
            add({.offset = box.center, .piece = {.shape = BoxPiece{{}, box.size / 2.0}}});
        if (solid.shape == Shape::cylinder)
            add({.piece = {.shape = CylinderPiece{{}, solid.radius, solid.height / 2}}});
        else if (solid.shape == Shape::ramp)
            add({.mesh = indexed_mesh(ramp_triangles(solid.size))});
        else if (solid.shape == Shape::mesh)
            add({.mesh = mesh_from(level.mesh_file(solid)), .scale = solid.scale});
    }
    tree = BoundsTree(parts.size(), [&](std::size_t index) {
        return roaming_bounds(parts[index].piece.bounds, level.solids[parts[index].solid]);
    });
}

Piece World::Geometry::piece_at(const Part& part, const Placement& placement) {
    const Placement placed{placement.axes, placement.to_world(part.offset)};
    if (part.mesh) {
        const Bounds& own = part.mesh->tree.bounds();
        return {Bounds{own.low * part.scale, own.high * part.scale}.placed(placed), part.solid, BoxPiece{placed}};
    }
    if (const auto* box = std::get_if<BoxPiece>(&part.piece.shape))
        return {Bounds{-box->half, box->half}.placed(placed), part.solid, BoxPiece{placed, box->half}};
    const auto& cylinder = std::get<CylinderPiece>(part.piece.shape);
    const Vec3 half{cylinder.radius, cylinder.half_height, cylinder.radius};
    return {Bounds{-half, half}.placed(placed), part.solid,
            CylinderPiece{placed, cylinder.radius, cylinder.half_height}};
}

Passage World::Geometry::in_mesh_frame(const Passage& passage, const Placement& placement, double scale) {
    const Bounds relative{passage.start.low - placement.origin, passage.start.high - placement.origin};
    const glm::dmat3 inverse = glm::transpose(placement.axes) * (1 / scale);
    return {relative.placed({inverse}), inverse * passage.displacement};
}

bool World::Geometry::place_triangle(const Part& part, const Placement& placement, std::size_t index,
                                     const Bounds& wanted, Piece& piece) {
    auto& triangle = std::get<TrianglePiece>(piece.shape);
    triangle.a = placement.to_world(corner_of(part.mesh->triangles, index, 0) * part.scale);
    triangle.b = placement.to_world(corner_of(part.mesh->triangles, index, 1) * part.scale);
    triangle.c = placement.to_world(corner_of(part.mesh->triangles, index, 2) * part.scale);
    piece.bounds = Bounds::between(triangle.a, triangle.b).merged({triangle.c, triangle.c});
    if (!piece.bounds.overlaps(wanted))
        return false;
    const Vec3 across = glm::cross(triangle.b - triangle.a, triangle.c - triangle.a);
    const double area = glm::length(across);
    triangle.normal = across * (1 / area);
    return area > 1e-12;
}

} // namespace feelbench
