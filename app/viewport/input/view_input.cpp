#include "app/viewport/input/view_input.h"

#include "app/document/document.h"
#include "app/playback/live_input.h"
#include "app/viewport/edit/figure_editor.h"
#include "app/viewport/edit/framing_editor.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/scene/camera_controller.h"
#include "app/viewport/scene/overlays.h"
#include "core/runs/agent_targets.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QWidget>
#include <QWindow>

namespace feelbench {
namespace {

constexpr double drag_threshold = 4;

Vec2 pixel_of(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

} // namespace

int agent_at(const Moment& moment, const Preset& preset, const Lens& lens, const Vec2& pixel) {
    constexpr double least_pixels = 9;
    const Ray ray = lens.ray(pixel);
    const std::vector<Agent>& agents = moment.current.crowd.agents;
    int found = -1;
    double best = 1;
    for (std::size_t index = 0; index < agents.size(); ++index) {
        if (std::cmp_greater_equal(agents[index].group, preset.agents.size()))
            continue;
        const AgentGroup& group = preset.agents[agents[index].group];
        const bool upright = group.mover == AgentMover::character || group.look == AgentLook::mannequin;
        const Vec3 feet = interpolated_agent(moment, index).feet;
        const double top = upright ? preset.character.body.height : 1.6 * group.radius;
        const Vec3 nearest = feet + up * std::clamp(ray.along_line(feet, up).value_or(0), 0.0, top);
        const double ahead = glm::dot(nearest - ray.origin, ray.direction);
        const double miss = glm::distance(nearest, ray.at(ahead)) /
                            std::max(1.3 * group.radius, least_pixels * lens.metres_per_pixel(nearest));
        if (ahead > 0 && miss < best) {
            best = miss;
            found = static_cast<int>(index);
        }
    }
    return found;
}

ViewInput::ViewInput(QWidget& host, QWindow& window, const Parts& parts)
    : host_(host), window_(window), parts_(parts), lock_(window) {
    host.installEventFilter(this);
    window.installEventFilter(this);
    connect(&parts.playback, &Playback::transport_changed, this, [this] {
        if (!parts_.playback.paused())
            parts_.editor.set_active(false);
        if (!parts_.playback.recording())
            stop_playing();
    });
    connect(&parts.document, &Document::set_aside_changed, this, [this] { parts_.editor.set_active(false); });
    connect(&parts.editor, &LevelEditor::play_wanted, this, [this](const Spawn& start) {
        parts_.playback.restart_from(start);
        start_playing();
    });
    connect(&parts.editor, &LevelEditor::changed, this, [this] {
        if (parts_.editor.active() && !parts_.playback.paused())
            parts_.playback.pause();
    });
}

bool ViewInput::eventFilter(QObject* watched, QEvent* event) {
    return watched == &host_ ? host_event(*event) : window_event(*event);
}

bool ViewInput::host_event(QEvent& event) {
    switch (event.type()) {
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        stop_playing();
        return false;
    case QEvent::ShortcutOverride:
        event.setAccepted(claims_key(static_cast<QKeyEvent&>(event)));
        return event.isAccepted();
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handle_key(static_cast<QKeyEvent&>(event));
    default:
        return false;
    }
}

bool ViewInput::window_event(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        scroll(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::Leave:
        pointer_.reset();
        if (button_ == Qt::NoButton)
            parts_.editor.hover(std::nullopt);
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        // X11 may give keys to the child window under the pointer, whichever widget has the focus.
        QCoreApplication::sendEvent(host_.window()->windowHandle(), &event);
        return true;
    default:
        return false;
    }
}

bool ViewInput::claims_key(const QKeyEvent& event) const {
    if (parts_.editor.active())
        return LevelEditor::claims_key(event);
    // In play, crouching with Ctrl while walking back must not save the preset.
    const bool plain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool bound = parts_.playback.input().bindings().control_of(physical_key(event)).has_value();
    return (bound && (captured() || plain)) || (playing_ && event.key() == Qt::Key_Escape);
}

bool ViewInput::handle_key(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (pressed && !playing_ && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        start_playing();
        return true;
    }
    if (parts_.editor.active())
        return pressed && (parts_.editor.press_key(event) || slide_camera(event));
    if (pressed && event.key() == Qt::Key_Escape) {
        if (playing_ || (parts_.playback.recording() && has_any_input(parts_.playback.take())))
            parts_.playback.pause();
        else
            parts_.document.select_agent(-1);
        stop_playing();
        return true;
    }
    return parts_.playback.input().handle_key(event);
}

bool ViewInput::slide_camera(const QKeyEvent& event) {
    constexpr double spans_per_press = 0.04;
    const std::optional<Control> control = parts_.playback.input().bindings().control_of(physical_key(event));
    const Vec2 way(int{control == Control::right} - int{control == Control::left},
                   int{control == Control::forward} - int{control == Control::back});
    parts_.camera.outside().slide(way * spans_per_press);
    emit changed();
    return way != Vec2(0);
}

void ViewInput::press(const QMouseEvent& event) {
    host_.activateWindow();
    host_.setFocus(Qt::MouseFocusReason);
    if (captured()) {
        place_target(parts_.camera.shot().lens.size / 2.0);
        return;
    }
    if (button_ != Qt::NoButton && event.buttons().testFlag(button_) && event.button() != button_)
        return;
    button_ = event.button();
    pointer_ = dragged_to_ = pixel_of(event);
    dragging_ = false;
    if (button_ == Qt::LeftButton && parts_.editor.active())
        parts_.editor.press(dragged_to_, event.modifiers());
    else if (button_ == Qt::LeftButton &&
             (parts_.figure.press(parts_.camera.shot().lens, dragged_to_) ||
              (parts_.options.settings().shows("framing") && parts_.framing.press(parts_.camera.shot(), dragged_to_))))
        return;
    else if (button_ == Qt::LeftButton && paths_shown())
        parts_.paths.press(parts_.camera.shot(), dragged_to_);
}

void ViewInput::move(const QMouseEvent& event) {
    if (captured()) {
        parts_.playback.input().add_look(lock_.moved_to(event.globalPosition()));
        return;
    }
    const Vec2 pixel = pixel_of(event);
    pointer_ = pixel;
    report_cursor();
    if (button_ == Qt::NoButton)
        hover(pixel);
    if (button_ == Qt::NoButton || (!dragging_ && glm::distance(pixel, dragged_to_) < drag_threshold))
        return;
    dragging_ = true;
    drag(pixel, pixel - dragged_to_, event.modifiers());
    dragged_to_ = pixel;
}

void ViewInput::hover(const Vec2& pixel) {
    parts_.editor.hover(pixel);
    const bool over_handle = parts_.figure.hover(parts_.camera.shot().lens, pixel);
    if (std::exchange(over_handle_, over_handle) == over_handle)
        return;
    window_.setCursor(over_handle ? Qt::OpenHandCursor : Qt::ArrowCursor);
    emit changed();
}

void ViewInput::release(const QMouseEvent& event) {
    if (event.button() != button_)
        return;
    parts_.editor.release();
    parts_.paths.release();
    if (!parts_.figure.release() && !parts_.framing.release() && !dragging_)
        click(pixel_of(event), event.modifiers());
    button_ = Qt::NoButton;
}

void ViewInput::drag(const Vec2& pixel, const Vec2& step, Qt::KeyboardModifiers modifiers) {
    const Shot& shot = parts_.camera.shot();
    const bool left = button_ == Qt::LeftButton;
    if (left && (parts_.figure.drag(shot.lens, pixel) || parts_.editor.drag(pixel, modifiers) ||
                 parts_.framing.drag(shot, pixel) || parts_.paths.drag(shot, pixel)))
        return;
    if (!shot.outside) {
        parts_.playback.input().add_look(step * host_.devicePixelRatioF());
    } else if (button_ == Qt::MiddleButton || shot.lens.orthographic() || modifiers.testFlag(Qt::ShiftModifier)) {
        parts_.camera.outside().pan(step, shot.lens.size.y);
    } else {
        parts_.camera.outside().orbit(step);
    }
    emit changed();
}

void ViewInput::click(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    const Shot& shot = parts_.camera.shot();
    if (parts_.editor.active()) {
        if (button_ == Qt::LeftButton)
            parts_.editor.click(pixel, modifiers);
        return;
    }
    if (parts_.figure.swallows_clicks())
        return;
    if (button_ == Qt::RightButton) {
        const bool removed = paths_shown() && parts_.paths.remove_corner(shot, pixel);
        if (!removed && any_group_uses(parts_.document.preset(), Target::point)) {
            parts_.playback.record();
            place_target(pixel);
        }
    }
    if (button_ != Qt::LeftButton)
        return;
    if (modifiers.testFlag(Qt::ControlModifier) && paths_shown() && parts_.paths.append_corner(shot, pixel))
        return;
    const int agent = agent_at(parts_.playback.moment(), parts_.document.preset(), shot.lens, pixel);
    if (agent >= 0) {
        parts_.document.select_agent(agent);
        return;
    }
    if (takes_click && takes_click(pixel))
        return;
    start_playing();
    if (!captured())
        place_target(pixel);
}

void ViewInput::scroll(const QWheelEvent& event) {
    const double notches = event.angleDelta().y() / 120.0;
    if (parts_.camera.shot().outside && !captured())
        parts_.camera.outside().zoom(notches);
    else
        parts_.playback.input().add_zoom(notches);
    emit changed();
}

bool ViewInput::plays_with_pointer() const {
    const Preset& preset = parts_.document.preset();
    const bool from_above = parts_.options.settings().camera == ViewCamera::top;
    return !PointerLock::available() || preset.camera.rig == Rig::fixed || any_group_uses(preset, Target::cursor) ||
           (from_above && any_group_uses(preset, Target::point));
}

bool ViewInput::paths_shown() const {
    return parts_.options.settings().shows("paths") && parts_.paths.has_paths();
}

std::optional<Vec2> ViewInput::ground_at(const Vec2& pixel) const {
    const Shot& shot = parts_.camera.shot();
    const std::optional<Vec3> point = ground_along(*parts_.document.world(), shot.lens.ray(pixel),
                                                   shot.ground.value_or(shot.player.feet).y, shot.time);
    return point ? std::optional(flat(*point)) : std::nullopt;
}

void ViewInput::place_target(const Vec2& pixel) {
    if (const std::optional<Vec2> point = ground_at(pixel))
        parts_.playback.input().set_target(*point);
}

void ViewInput::report_cursor() {
    // A cursor that nothing follows would only add a row to the take on every tick.
    if (!any_group_uses(parts_.document.preset(), Target::cursor) || !(captured() || pointer_))
        return;
    if (const std::optional<Vec2> point = ground_at(captured() ? parts_.camera.shot().lens.size / 2.0 : *pointer_))
        parts_.playback.input().set_cursor(*point);
}

void ViewInput::start_playing() {
    parts_.editor.set_active(false);
    if (!parts_.playback.recording())
        parts_.playback.record();
    playing_ = true;
    if (!plays_with_pointer())
        lock_.engage();
    emit changed();
}

void ViewInput::stop_playing() {
    playing_ = false;
    lock_.release();
    parts_.playback.input().release_all();
    emit changed();
}

Hud ViewInput::hud() const {
    const QString way_back = parts_.playback.start() ? "; Ctrl+Shift+R: back to the spawn" : "";
    if (parts_.editor.active())
        return {"Editing the level: Enter to play", false, hint_chips(parts_.editor.hints() + way_back)};
    const Preset& preset = parts_.document.preset();
    QString hints = hints_for(preset.hints, parts_.playback.input().bindings());
    if (!captured() && paths_shown())
        hints += "; Drag: move a corner; Ctrl+click: add one; Right-click: remove one";
    else if (!captured() && parts_.camera.shot().outside)
        hints += "; Drag: orbit";
    if (!captured() && !preset.agents.empty() && parts_.document.selected_agent() < 0 && plays_with_pointer())
        hints += "; Click an agent: see why it moves";
    if (!plays_with_pointer() && any_group_uses(preset, Target::point) && !hints.contains("click", Qt::CaseInsensitive))
        hints += "; Right-click: send agents";

    Hud hud{.hints = hint_chips(hints + way_back)};
    if (!playing_)
        hud.prompt = "Click to play from here";
    else if (parts_.playback.time() == 0)
        hud.prompt = "The take starts when you move. Esc to stop";
    else if (captured())
        hud.prompt = "Esc to stop";
    else if (preset.camera.rig != Rig::fixed && !parts_.camera.shot().outside)
        hud.prompt = "Drag to look";
    hud.prompt_prominent = !playing_;
    return hud;
}

} // namespace feelbench
