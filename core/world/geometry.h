#pragma once

#include "core/world/bounds_tree.h"
#include "core/world/world.h"

namespace feelbench {

struct CollisionMesh {
    Triangles triangles;
    BoundsTree tree;
};

/// A level's solids, broken into pieces and indexed by where they can be.
struct World::Geometry {
    /// One convex piece, or one mesh of them.
    struct Part {
        int solid = -1;
        Vec3 offset{0}; ///< from the solid's centre, in its own frame
        bool moves = false;
        Piece piece;                               ///< at time 0; a mesh has the box of its own frame here
        std::shared_ptr<const CollisionMesh> mesh; ///< shared by the solids that use one file
        double scale = 1;
    };

    explicit Geometry(const Level& level);

    /// Shows `visit` the pieces that a passage may touch, as they stand at `time`.
    template <class Visit>
    void find(const Level& level, const Passage& passage, double time, Visit visit) const {
        const Bounds whole = passage.bounds();
        tree.find(passage, [&](std::size_t index) {
            const Part& part = parts[index];
            if (part.moves)
                find_in(part, piece_at(part, level.solids[part.solid].placement(time)), passage, whole, visit);
            else
                find_in(part, part.piece, passage, whole, visit);
        });
    }

    std::vector<Part> parts;
    BoundsTree tree;

private:
    template <class Visit>
    static void find_in(const Part& part, const Piece& piece, const Passage& passage, const Bounds& whole,
                        Visit& visit) {
        if (!piece.bounds.overlaps(whole))
            return;
        if (!part.mesh) {
            visit(piece);
            return;
        }
        const Placement& placement = std::get<BoxPiece>(piece.shape).placement;
        Piece triangle{.solid = part.solid, .shape = TrianglePiece{}};
        part.mesh->tree.find(in_mesh_frame(passage, placement, part.scale), [&](std::size_t index) {
            if (place_triangle(part, placement, index, whole, triangle))
                visit(triangle);
        });
    }

    static Piece piece_at(const Part& part, const Placement& placement);
    static Passage in_mesh_frame(const Passage& passage, const Placement& placement, double scale);
    /// False if the triangle is outside `wanted`, or has no area.
    static bool place_triangle(const Part& part, const Placement& placement, std::size_t index, const Bounds& wanted,
                               Piece& piece);
};

} // namespace feelbench
