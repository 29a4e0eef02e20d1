#pragma once

#include "app/panes/devices/pad_settings.h"

#include <QDeadlineTimer>
#include <QObject>

class QTimer;

namespace feelbench {

class Document;
class Playback;

/// Turns gamepads into live input, transport commands and edits, while the program has the focus.
class PadDriver : public QObject {
    Q_OBJECT
public:
    PadDriver(Document& document, Playback& playback, QObject* parent = nullptr);

    const PadState& state() const { return state_; }
    const QStringList& names() const { return names_; }
    /// Why there can be no gamepads, or nothing.
    QString problem() const { return pads_ ? pads_->problem() : QString(); }

    const PadSettings& settings() const { return settings_; }
    /// They are remembered for the next launch.
    void set_settings(const PadSettings& settings);
    /// Binds the next button pressed to `action`, and does nothing else with that press. Nothing cancels it.
    void listen_for(std::optional<PadAction> action) { listening_ = action; }

    void poll();

signals:
    void state_changed();
    void pads_changed();
    void settings_changed();

private:
    void read();
    void feed_input();
    void notice_pads();
    void bind_first(const PadState& pressed);
    void obey(const PadState& pressed);
    void press(PadAction action);

    Document& document_;
    Playback& playback_;
    std::optional<Gamepads> pads_; ///< started at the first poll, so that it does not hold up the window
    QStringList names_;
    PadState state_;
    std::bitset<pad_button_count> pressed_; ///< since the last poll()
    std::bitset<pad_button_count> spent_;   ///< still down from being bound
    PadSettings settings_ = PadSettings::load();
    std::optional<PadAction> listening_;
    std::optional<PadAction> repeating_;
    QDeadlineTimer next_repeat_;
    QTimer* timer_;
};

} // namespace feelbench
