#pragma once

#include "core/levels/navigation_mesh.h"

namespace feelbench {

/// A square of the grid of cells that starts at `origin`. Squares that touch compute their shared edge to the same
/// bits.
struct GridSquare {
    Vec2 origin{0};
    double cell = 0;
    Vec2 first{0}; ///< in whole cells, as the next is
    double side = 0;

    Vec2 point(double x, double z) const { return origin + (first + Vec2(x, z)) * cell; }
};

/// Appends a convex polygon, wound either way, with no neighbours.
void add_polygon(std::vector<Vec2> corners, std::span<const Vec3> surface, paths::MeshData& mesh);

/// Appends the polygons that Recast finds in one tile. Returns false if there was nothing there to look at.
bool bake_tile(const World& world, const AgentShape& shape, const GridSquare& tile, paths::MeshData& mesh);

} // namespace feelbench
