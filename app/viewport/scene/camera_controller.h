#pragma once

#include "app/viewport/scene/outside_camera.h"
#include "app/viewport/scene/shot.h"

#include <QElapsedTimer>

namespace feelbench {

class Document;

/// How the level is seen while it is edited. All but the first are orthographic, and square to the world.
enum class EditView { perspective, top, side, front };

/// Decides where each frame is seen from.
class CameraController {
public:
    CameraController(const Document& document, const Playback& playback) : document_(document), playback_(playback) {}

    /// Moves the outside camera only if the camera, its span or what it follows has changed.
    void apply(const ViewSettings& settings);
    /// Puts the outside camera back at its usual angle.
    void reset();
    /// The level is edited from outside, by a camera that follows nothing.
    void set_editing(bool editing);
    EditView edit_view() const { return edit_view_; }
    /// Keeps the place and the zoom.
    void set_edit_view(EditView view);

    /// Frames the moment for a view of that size.
    const Shot& frame(const Vec2& whole);
    /// As it was last framed, and so as the user sees it.
    const Shot& shot() const { return shot_; }
    OutsideCamera& outside() { return outside_; }
    /// Whether a further frame of the same moment would look the same.
    bool settled() const { return !shot_.outside || shot_.editing || outside_.settled(); }

private:
    void follow();
    void lay_out_pictures(const Vec2& size, bool split);

    const Document& document_;
    const Playback& playback_;
    ViewSettings settings_;
    EditView edit_view_ = EditView::perspective;
    OutsideCamera outside_;
    QElapsedTimer since_follow_;
    Shot shot_;
};

} // namespace feelbench
