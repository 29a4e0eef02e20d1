#pragma once

#include "app/playback/key_bindings.h"
#include "core/kernel/moves/input.h"

#include <QObject>
#include <QSet>

#include <deque>

namespace feelbench {

/// Merges the keyboard, the mouse and a gamepad into one Input a tick. A tap shorter than a tick still counts.
class LiveInput : public QObject {
    Q_OBJECT
public:
    explicit LiveInput(QObject* parent = nullptr);

    /// A press or a release. Returns whether the key is bound; repeats are ignored.
    bool handle_key(const QKeyEvent& event);
    /// `key` is as physical_key() gives it.
    bool set_key(int key, bool down);
    /// Mouse counts, right and down positive.
    void add_look(const Vec2& counts);
    /// Wheel notches, inward positive.
    void add_zoom(double notches);
    /// The world's x and z.
    void set_target(const Vec2& point);
    void set_cursor(const Vec2& point);
    /// Lets go of every key, as when focus is lost.
    void release_all();

    /// The gamepad's sticks and buttons, until the next call. Its target and cursor are not used.
    void set_pad(const Input& pad);

    const KeyBindings& bindings() const { return bindings_; }
    /// They are remembered for the next launch.
    void set_bindings(const KeyBindings& bindings);

    /// Seconds between a press and the tick that sees it.
    double latency() const { return latency_; }
    void set_latency(double seconds);

    /// Whether the next tick would get no input, apart from the cursor and a stick's drift.
    bool is_idle() const;
    /// The input of the next tick. The mouse's movement is shared evenly among the `ticks_due`, this one included.
    Input next_tick(double dt, int ticks_due = 1);
    /// Forgets movement and taps that no tick has seen, and takes up the target and the cursor of `last`.
    void resume_from(const Input& last);

signals:
    void bindings_changed();
    void latency_changed();

private:
    bool active(Control control) const;
    Input delayed(const Input& input, double dt);

    KeyBindings bindings_;
    QSet<int> held_;
    QSet<int> tapped_;
    Input pad_;
    Input pad_taps_;
    Vec2 look_{0};
    double zoom_ = 0;
    Vec2 target_{0};
    Vec2 cursor_{0};
    double latency_ = 0;
    std::deque<Input> queue_;
};

} // namespace feelbench
