#include "app/playback/live_input.h"

#include <QKeyEvent>

namespace feelbench {

LiveInput::LiveInput(QObject* parent) : QObject(parent), bindings_(KeyBindings::load()) {}

bool LiveInput::handle_key(const QKeyEvent& event) {
    const int key = physical_key(event);
    if (event.isAutoRepeat())
        return bindings_.control_of(key).has_value();
    return set_key(key, event.type() == QEvent::KeyPress);
}

bool LiveInput::set_key(int key, bool down) {
    if (down) {
        held_.insert(key);
        tapped_.insert(key);
    } else {
        held_.remove(key);
    }
    return bindings_.control_of(key).has_value();
}

void LiveInput::add_look(const Vec2& counts) {
    look_ += counts;
}

void LiveInput::add_zoom(double notches) {
    zoom_ += notches;
}

void LiveInput::set_target(const Vec2& point) {
    target_ = point;
}

void LiveInput::set_cursor(const Vec2& point) {
    cursor_ = point;
}

void LiveInput::release_all() {
    held_.clear();
    tapped_.clear();
}

void LiveInput::set_pad(const Input& pad) {
    pad_ = pad;
    for (const Button& button : buttons)
        pad_taps_.*button.held = pad_taps_.*button.held || pad.*button.held;
}

void LiveInput::set_bindings(const KeyBindings& bindings) {
    bindings_ = bindings;
    bindings_.save();
    emit bindings_changed();
}

void LiveInput::set_latency(double seconds) {
    latency_ = std::clamp(seconds, 0.0, 2.0);
    emit latency_changed();
}

bool LiveInput::active(Control control) const {
    // Or the Shift of a shortcut, pressed while a take waited, would be in its first tick.
    const bool keeps_taps = control != control_for(&Input::run);
    return std::ranges::any_of(bindings_.keys(control),
                               [&](int key) { return held_.contains(key) || (keeps_taps && tapped_.contains(key)); });
}

bool LiveInput::is_idle() const {
    constexpr double drift = 0.15;
    const auto is_pressed = [&](const Button& button) {
        return button.held != &Input::run && (pad_.*button.held || pad_taps_.*button.held);
    };
    // Run does nothing alone, and its usual key begins many shortcuts.
    return std::ranges::none_of(
               all_controls, [&](Control control) { return control != control_for(&Input::run) && active(control); }) &&
           std::ranges::none_of(buttons, is_pressed) && glm::length(pad_.move) < drift &&
           glm::length(pad_.look_stick) < drift && pad_.zoom == 0 && look_ == Vec2(0) && zoom_ == 0 &&
           target_ == Vec2(0);
}

Input LiveInput::next_tick(double dt, int ticks_due) {
    const auto axis = [&](Control less, Control more, double stick) {
        return std::clamp(stick + (active(more) ? 1 : 0) - (active(less) ? 1 : 0), -1.0, 1.0);
    };
    const Vec2 look = look_ / static_cast<double>(ticks_due);
    const double zoom = zoom_ / ticks_due;
    Input input{
        .move = {axis(Control::left, Control::right, pad_.move.x), axis(Control::back, Control::forward, pad_.move.y)},
        .look = look / dt,
        .zoom = zoom / dt + pad_.zoom,
        .target = target_,
        .cursor = cursor_,
        .look_stick = pad_.look_stick};
    for (const Button& button : buttons)
        input.*button.held = active(control_for(button.held)) || pad_.*button.held || pad_taps_.*button.held;
    look_ -= look;
    zoom_ -= zoom;
    tapped_.clear();
    pad_taps_ = {};
    return delayed(input, dt);
}

Input LiveInput::delayed(const Input& input, double dt) {
    const auto ticks_late = static_cast<std::size_t>(std::lround(latency_ / dt));
    queue_.push_back(input);
    while (queue_.size() > ticks_late + 1)
        queue_.pop_front();
    if (queue_.size() <= ticks_late)
        return {.target = target_, .cursor = cursor_};
    const Input oldest = queue_.front();
    queue_.pop_front();
    return oldest;
}

void LiveInput::resume_from(const Input& last) {
    look_ = Vec2(0);
    zoom_ = 0;
    tapped_.clear();
    pad_taps_ = {};
    queue_.clear();
    target_ = last.target;
    cursor_ = last.cursor;
}

} // namespace feelbench
