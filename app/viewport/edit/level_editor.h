#pragma once

#include "app/viewport/edit/gizmo.h"
#include "app/viewport/edit/picking.h"
#include "app/viewport/edit/ruler.h"
#include "app/viewport/scene/camera_controller.h"

#include <QObject>

#include <functional>
#include <variant>

class QKeyEvent;

namespace feelbench {

class Document;

/// Edits the document's level with the mouse. Every change is an undo step, and a drag is one.
class LevelEditor : public QObject {
    Q_OBJECT
public:
    /// What the left button does: picks and drags pieces, draws the ruler, or says where to play from.
    enum class Mode { pieces, ruler, play };

    LevelEditor(Document& document, CameraController& camera);

    bool active() const { return active_; }
    void set_active(bool active);
    Mode mode() const { return mode_; }
    void set_mode(Mode mode);
    GizmoTool tool() const { return tool_; }
    /// Also goes back to Mode::pieces.
    void set_tool(GizmoTool tool);
    EditView view() const { return camera_.edit_view(); }
    void set_view(EditView view);
    /// In metres; 0 for no snapping.
    double grid() const { return grid_; }
    void set_grid(double grid) { grid_ = grid; }
    const std::optional<Ruler>& ruler() const { return ruler_; }

    /// In order, and less those that have since gone.
    Pieces selection() const;
    /// Nothing unless exactly one is selected.
    PieceId selected_piece() const;
    void select(Pieces pieces);
    /// Turns the camera to the selection, and fits it in the view.
    void show_selection();

    /// Near the character, or near the middle of the view if the character is out of it.
    void add(NewPiece kind);
    void duplicate();
    void remove();
    /// Applies `change` to a copy of the level. `merges` makes it part of a drag. Returns false if it was refused.
    bool edit(const QString& action, const std::function<void(Level&)>& change, bool merges = false);

    /// With no pixel, the pointer has left the view.
    void hover(const std::optional<Vec2>& pixel);
    void press(const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    /// Returns whether it holds anything to drag.
    bool drag(const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void click(const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void release();
    /// Whether the key is the editor's, though a menu has it too.
    static bool claims_key(const QKeyEvent& event);
    /// Returns whether the key is one of the editor's.
    bool press_key(const QKeyEvent& event);

    void paint(ViewSketch& sketch) const;
    /// For the foot of the view; see hint_chips().
    QString hints() const;

signals:
    /// The mode, the tool, the view, the selection, the ruler or what the pointer is over.
    void changed();
    void play_wanted(const feelbench::Spawn& start);

private:
    struct PieceDrag {
        GizmoDrag gizmo;
        Level before;
        PiecePose pose; ///< as far as it has come
    };
    struct Marquee {
        Vec2 from;
        Vec2 to;
        Pieces before;
    };

    const Lens& lens() const { return camera_.shot().lens; }
    std::vector<PiecePick> picks_at(const Vec2& pixel) const;
    bool can_be_carried(const PiecePick& pick) const;
    /// Of the selection, which must not be empty.
    PiecePose gizmo_pose() const;
    std::vector<GizmoPart> parts() const;
    std::optional<Vec3> ruler_end(const Vec2& pixel, const std::optional<Vec3>& other_end, bool snapping) const;
    std::optional<Spawn> start_at(const Vec2& pixel) const;
    void play_from(const Vec2& pixel);
    void drag_pieces(const Vec2& pixel, double grid);
    void escape();

    // level_editor_painting.cpp
    void paint_selection(ViewSketch& sketch) const;
    void paint_gizmo(ViewSketch& sketch) const;
    void paint_pointer(ViewSketch& sketch) const;

    Document& document_;
    CameraController& camera_;
    bool active_ = false;
    Mode mode_ = Mode::pieces;
    GizmoTool tool_ = GizmoTool::move;
    double grid_ = 0.25;
    Pieces selection_;
    std::optional<Vec2> pointer_;
    std::optional<GizmoHandle> hovered_;
    std::optional<Ruler> ruler_;
    /// What the left button holds. A Vec3 is the fixed end of the ruler.
    std::variant<std::monostate, PieceDrag, Marquee, Vec3> held_;
};

/// "Ramp", "Moving platform", "Spawn"
QString piece_name(const Level& level, const PieceId& piece);

} // namespace feelbench
