#pragma once

#include "app/viewport/edit/path_editor.h"
#include "app/viewport/input/pointer_lock.h"
#include "app/viewport/scene/hud.h"
#include "core/runs/preset.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace feelbench {

class CameraController;
class FigureEditor;
class FramingEditor;
class LevelEditor;
class ViewOptions;

/// Sends the view's keys and mouse to whatever they are meant for: the character, a camera, an editor or an agent.
class ViewInput : public QObject {
    Q_OBJECT
public:
    struct Parts {
        Document& document;
        Playback& playback;
        const ViewOptions& options;
        CameraController& camera;
        LevelEditor& editor;
        PathEditor& paths;
        FramingEditor& framing;
        FigureEditor& figure;
    };

    /// `host` has the keyboard, and `window` the mouse.
    ViewInput(QWidget& host, QWindow& window, const Parts& parts);

    bool captured() const { return lock_.engaged(); }
    /// Tells the simulation what is under the pointer, which changes as the camera moves.
    void report_cursor();
    /// What to tell the user about the controls just now.
    Hud hud() const;

    /// Is offered a left click before it starts play.
    std::function<bool(const Vec2& pixel)> takes_click;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool host_event(QEvent& event);
    bool window_event(QEvent& event);
    bool claims_key(const QKeyEvent& event) const;
    bool handle_key(const QKeyEvent& event);
    bool slide_camera(const QKeyEvent& event);

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void hover(const Vec2& pixel);
    void release(const QMouseEvent& event);
    void drag(const Vec2& pixel, const Vec2& step, Qt::KeyboardModifiers modifiers);
    void click(const Vec2& pixel, Qt::KeyboardModifiers modifiers);
    void scroll(const QWheelEvent& event);

    /// Whether the pointer is part of the game, and so must stay free.
    bool plays_with_pointer() const;
    bool paths_shown() const;
    std::optional<Vec2> ground_at(const Vec2& pixel) const;
    void place_target(const Vec2& pixel);
    void start_playing();
    void stop_playing();

    QWidget& host_;
    QWindow& window_;
    Parts parts_;
    PointerLock lock_;
    bool playing_ = false;
    std::optional<Vec2> pointer_; ///< while it is over the view
    Qt::MouseButton button_ = Qt::NoButton;
    Vec2 dragged_to_{0};
    bool dragging_ = false;
    bool over_handle_ = false;
};

/// The nearest agent that is drawn at `pixel`, or -1.
int agent_at(const Moment& moment, const Preset& preset, const Lens& lens, const Vec2& pixel);

} // namespace feelbench
