#pragma once

#include "app/viewport/edit/gizmo.h"
#include "app/viewport/scene/sketch.h"

#include <QObject>

#include <functional>

class QKeyEvent;

namespace feelbench {

class CameraController;
class Document;

/// Edits the document's level with the mouse. Every change is an undo step, and a drag is one.
class LevelEditor : public QObject {
    Q_OBJECT
public:
    LevelEditor(Document& document, CameraController& camera);

    bool active() const { return active_; }
    void set_active(bool active);
    GizmoTool tool() const { return tool_; }
    void set_tool(GizmoTool tool);
    /// In metres; 0 for no snapping.
    double grid() const { return grid_; }
    void set_grid(double grid) { grid_ = grid; }

    /// Nothing if what was picked has since gone.
    PieceId selection() const;
    void select(const PieceId& piece);
    /// Turns the camera to the selection, and fits it in the view.
    void show_selection();

    /// In the middle of the view.
    void add(NewPiece kind);
    void duplicate();
    void remove();
    /// Applies `change` to a copy of the level. `merges` makes it part of a drag.
    void edit(const QString& action, const std::function<void(Level&)>& change, bool merges = false);

    void hover(const Vec2& pixel);
    void press(const Vec2& pixel);
    /// Returns whether it holds anything to drag.
    bool drag(const Vec2& pixel, bool snapping);
    void click(const Vec2& pixel);
    void release();
    /// Returns whether the key is one of the editor's.
    bool press_key(const QKeyEvent& event);

    void paint(ViewSketch& sketch) const;

signals:
    /// The mode, the tool, the selection or what the pointer is over.
    void changed();

private:
    struct Pick {
        PieceId piece;
        Vec3 point{0};
    };

    Pick piece_at(const Vec2& pixel) const;
    bool can_be_carried(const Pick& pick) const;
    std::vector<GizmoPart> parts() const;
    void paint_selection(ViewSketch& sketch) const;

    Document& document_;
    CameraController& camera_;
    bool active_ = false;
    GizmoTool tool_ = GizmoTool::move;
    double grid_ = 0.25;
    PieceId selection_;
    std::optional<GizmoHandle> hovered_;
    std::optional<GizmoDrag> drag_;
};

/// "Ramp", "Moving platform", "Spawn"
QString piece_name(const Level& level, const PieceId& piece);

} // namespace feelbench
