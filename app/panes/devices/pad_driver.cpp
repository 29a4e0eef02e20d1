#include "app/panes/devices/pad_driver.h"

#include "app/document/document.h"
#include "app/panes/devices/pad_tuning.h"
#include "app/playback/live_input.h"
#include "app/playback/playback.h"

#include <QGuiApplication>
#include <QTimer>
#include <QUndoStack>

namespace feelbench {
namespace {

constexpr int hot_plug_ms = 500;
constexpr int pad_poll_ms = 25;
constexpr int first_repeat_ms = 350;
constexpr int repeat_ms = 70;
constexpr double zoom_notches_a_second = 6;

} // namespace

PadDriver::PadDriver(Document& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback), timer_(new QTimer(this)) {
    connect(timer_, &QTimer::timeout, this, &PadDriver::poll);
    timer_->start(hot_plug_ms);
    // The sticks are read again just before each tick. Commands wait for the timer: they must not act within a step.
    connect(&playback, &Playback::polling, this, [this] {
        if (!names_.empty())
            read();
    });
}

void PadDriver::set_settings(const PadSettings& settings) {
    settings_ = settings;
    settings_.save();
    emit settings_changed();
}

void PadDriver::read() {
    PadState now = pads_->poll();
    if (QGuiApplication::applicationState() != Qt::ApplicationActive)
        now = {};
    const auto pressed = now.buttons & ~state_.buttons;
    spent_ = (spent_ | (listening_ ? pressed : 0)) & now.buttons;
    pressed_ |= pressed;
    const bool changed = std::exchange(state_, now) != now;
    if (changed || now != PadState{})
        feed_input();
    if (changed)
        emit state_changed();
}

void PadDriver::feed_input() {
    const PadState usable{.buttons = state_.buttons & ~spent_};
    const auto held = [&](PadAction action) { return settings_.holds(usable, action); };
    Input input{.move = clamp_length(state_.left, 1),
                .zoom = zoom_notches_a_second * (held(PadAction::zoom_in) - held(PadAction::zoom_out)),
                .look_stick = settings_.look(state_.right) / stick_as_mouse};
    for (const Button& button : buttons)
        input.*button.held = held(pad_action_for(button.held));
    playback_.input().set_pad(input);
}

void PadDriver::poll() {
    if (!pads_) {
        pads_.emplace();
        emit pads_changed();
    }
    read();
    notice_pads();
    const PadState pressed{.buttons = std::exchange(pressed_, {})};
    if (listening_)
        bind_first(pressed);
    else if (!QGuiApplication::modalWindow())
        obey(pressed);
}

void PadDriver::notice_pads() {
    const QStringList before = std::exchange(names_, pads_->names());
    if (names_ == before)
        return;
    timer_->setInterval(names_.empty() ? hot_plug_ms : pad_poll_ms);
    emit pads_changed();
    const std::optional<PadButton> play = settings_.button(PadAction::play);
    if (names_.size() < before.size())
        document_.notify(tr("A gamepad was unplugged."));
    else if (play)
        document_.notify(tr("%1 is connected. Press %2 to play.").arg(names_.last(), label_of(*play)));
}

void PadDriver::bind_first(const PadState& pressed) {
    for (int button = 0; button < pad_button_count && listening_; ++button) {
        if (!pressed.buttons[button])
            continue;
        PadSettings rebound = settings_;
        rebound.bind(*std::exchange(listening_, std::nullopt), static_cast<PadButton>(button));
        set_settings(rebound);
    }
}

void PadDriver::obey(const PadState& pressed) {
    for (const PadActionRow& row : pad_actions()) {
        if (!settings_.holds(pressed, row.action) || !is_command(row.action))
            continue;
        if (std::exchange(repeating_, std::nullopt))
            document_.end_drag();
        press(row.action);
        next_repeat_.setRemainingTime(first_repeat_ms);
    }
    if (repeating_ && !settings_.holds(state_, *repeating_)) {
        repeating_.reset();
        document_.end_drag();
    } else if (repeating_ && next_repeat_.hasExpired()) {
        press(*repeating_);
        next_repeat_.setRemainingTime(repeat_ms);
    }
}

void PadDriver::press(PadAction action) {
    if (action == PadAction::play && playback_.recording()) {
        playback_.pause();
    } else if (action == PadAction::play) {
        playback_.record();
    } else if (action == PadAction::restart) {
        playback_.restart();
        playback_.record();
    } else if (action == PadAction::undo) {
        document_.undo_stack().undo();
        document_.notify(selection_text(document_));
    } else if (action == PadAction::decrease || action == PadAction::increase) {
        nudge_selected(document_, action == PadAction::increase ? 1 : -1);
        repeating_ = action;
    } else {
        select_neighbour(document_, action == PadAction::next_parameter ? 1 : -1);
        repeating_ = action;
    }
}

} // namespace feelbench
