// What the level editor draws and says in the view.
#include "app/viewport/edit/level_editor.h"

#include "app/document/document.h"
#include "app/viewport/edit/axes.h"
#include "app/widgets/theme.h"

namespace feelbench {
namespace {

QString readout(const PiecePose& pose, const GizmoHandle& handle) {
    const auto three = [](const Vec3& v, const char* form) {
        return QString(form).arg(snapped(v.x, 0)).arg(snapped(v.y, 0)).arg(snapped(v.z, 0));
    };
    if (handle.tool == GizmoTool::turn)
        return QString("%1° about %2").arg(pose.rotation[handle.axis]).arg(axis_name(handle.axis));
    return handle.tool == GizmoTool::move ? three(pose.center, "X %1, Y %2, Z %3") : three(pose.size, "%1 × %2 × %3 m");
}

void sketch_spawn(const Spawn& spawn, const QString& name, const QColor& color, ViewSketch& sketch) {
    sketch.circle(spawn.position, spawn_ring_radius, {color, 2.5});
    sketch.arrow(spawn.position, spawn.position + to_3d(heading(spawn.yaw)) * 1.5, {color, 2.5});
    sketch.explain(name, color, DebugShape::Kind::circle);
}

} // namespace

QString LevelEditor::hints() const {
    const QString camera = lens().orthographic() ? "Drag: pan" : "Drag: orbit; Shift+drag: pan";
    if (mode_ == Mode::ruler)
        return "Drag: measure; Ctrl+drag: without snapping; Shift+drag: pan; Esc: done";
    if (mode_ == Mode::play)
        return "Click: play from there; " + camera + "; Esc: cancel";
    return "Shift+click: select more; 1 2 3: move, resize, turn; 4: ruler; P: play here; " + camera + "; F: find";
}

void LevelEditor::paint(ViewSketch& sketch) const {
    const Level& level = document_.level();
    sketch_spawn(level.spawn, "Spawn", theme().colors().good, sketch);
    if (camera_.shot().start)
        sketch_spawn(*camera_.shot().start, "Start of the take", theme().colors().accent, sketch);
    for (const Solid& solid : level.solids)
        sketch.arrow(solid.center, solid.center + solid.motion.offset, {theme().colors().warning, 1.5});
    sketch_compass(lens(), sketch);
    if (ruler_)
        ruler_->paint(sketch);
    paint_selection(sketch);
    paint_gizmo(sketch);
    paint_pointer(sketch);
}

void LevelEditor::paint_selection(ViewSketch& sketch) const {
    const Level& level = document_.level();
    for (const PieceId& piece : selection()) {
        const PiecePose pose = piece_pose(level, piece);
        const SketchPen pen{theme().colors().text, 2};
        sketch.box(pose.placement(), pose.size, pen);
        if (pose.size == Vec3(0))
            sketch.circle(pose.center, 1.2 * spawn_ring_radius, pen);
        if (piece.kind == PieceId::Kind::solid && level.solids[piece.index].moves())
            sketch.box({pose.placement().axes, pose.center + level.solids[piece.index].motion.offset}, pose.size,
                       {theme().colors().warning, 1.5, true});
    }
}

void LevelEditor::paint_gizmo(ViewSketch& sketch) const {
    const std::vector<GizmoPart> shown = parts();
    if (selection().empty())
        return;
    const PiecePose pose = gizmo_pose();
    if (const auto* drag = std::get_if<PieceDrag>(&held_); drag && pose != drag->gizmo.start)
        sketch.label({pose.center + up * (pose.half_bounds().y + 0.3), readout(pose, drag->gizmo.handle)});
    for (const GizmoPart& part : shown) {
        const bool hot = part.handle == hovered_;
        const QColor color = hot ? theme().colors().text : axis_color(part.handle.axis);
        Vec3 tip = part.outline.back();
        if (part.handle.tool == GizmoTool::move) {
            sketch.arrow(part.outline[0], tip, {color, 4, false, true});
        } else if (part.handle.tool == GizmoTool::resize) {
            sketch.dot(tip, {color, hot ? 17.0 : 14.0, false, true});
        } else {
            sketch.polyline(part.outline, {color, 3, false, true});
            // Half way between two places where the other rings cross it.
            tip = part.outline[part.outline.size() / 8];
        }
        if (part.handle.side > 0)
            label_axis(part.handle.axis, pose.center, tip, lens(), sketch);
    }
}

void LevelEditor::paint_pointer(ViewSketch& sketch) const {
    if (const auto* marquee = std::get_if<Marquee>(&held_)) {
        const Vec2 from = marquee->from;
        const Vec2 to = marquee->to;
        std::vector<Vec3> corners;
        for (const Vec2& pixel : {from, Vec2(to.x, from.y), to, Vec2(from.x, to.y), from})
            corners.push_back(lens().unproject(pixel, 10 * lens().near_plane));
        sketch.polyline(corners, {theme().colors().text, 1.5, true, true});
    }
    if (!pointer_ || !std::holds_alternative<std::monostate>(held_))
        return;
    if (const auto end = mode_ == Mode::ruler ? ruler_end(*pointer_, std::nullopt, true) : std::nullopt)
        Ruler{*end, *end}.paint(sketch);
    if (const auto start = mode_ == Mode::play ? start_at(*pointer_) : std::nullopt)
        sketch_spawn(*start, "Start of the take", theme().colors().accent, sketch);
}

} // namespace feelbench
