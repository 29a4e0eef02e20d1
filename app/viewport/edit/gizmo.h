#pragma once

#include "app/viewport/edit/pieces.h"
#include "app/viewport/scene/lens.h"

namespace feelbench {

enum class GizmoTool { move, resize, turn };

/// A part of the gizmo that can be dragged.
struct GizmoHandle {
    static constexpr int over_ground = -1;

    GizmoTool tool = GizmoTool::move;
    int axis = over_ground; ///< the world's to move, the piece's to resize, and that of an angle to turn
    double side = 1;        ///< which face a resize moves

    bool operator==(const GizmoHandle&) const = default;
};

struct GizmoPart {
    GizmoHandle handle;
    std::vector<Vec3> outline; ///< an arrow's two ends, a ring, or one point
};

inline constexpr double turn_snap_degrees = 15;

/// As large on screen at any distance.
std::vector<GizmoPart> gizmo_parts(const PiecePose& pose, GizmoTool tool, const Lens& lens);
/// The part that passes nearest to `pixel`, if it is near enough to take hold of.
std::optional<GizmoHandle> handle_at(const std::vector<GizmoPart>& parts, const Lens& lens, const Vec2& pixel);

/// How far along a ray it enters the piece's box.
std::optional<double> distance_to_box(const Ray& ray, const PiecePose& pose);

/// A drag, from its start.
struct GizmoDrag {
    PiecePose start;
    GizmoHandle handle;
    Ray grabbed;
    Vec3 held_point{0}; ///< on the piece, for a move over the ground
    int fixed_axis = 1; ///< the one that such a move leaves alone; in a view from the side, it is not the height

    /// A move puts the piece's faces on the `grid`, and a resize makes its size a multiple; 0 is no grid.
    /// Nothing if the handle is seen edge on, where the pointer says nothing about it.
    std::optional<PiecePose> pose_at(const Ray& pointer, double grid) const;
};

} // namespace feelbench
