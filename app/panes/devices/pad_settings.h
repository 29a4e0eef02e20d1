#pragma once

#include "app/panes/devices/gamepads.h"
#include "app/playback/key_bindings.h"

#include <span>

namespace feelbench {

/// The tool's own actions, and then each of `buttons`.
enum class PadAction {
    zoom_in,
    zoom_out,
    play,
    restart,
    previous_parameter,
    next_parameter,
    decrease,
    increase,
    undo,
    first_button
};
inline constexpr std::size_t pad_action_count = static_cast<std::size_t>(PadAction::first_button) + buttons.size();

constexpr PadAction pad_action_for(bool Input::*held) {
    return static_cast<PadAction>(static_cast<std::size_t>(PadAction::first_button) + button_number(held));
}

/// A command acts once, on the press. The others act while they are held.
constexpr bool is_command(PadAction action) {
    return action >= PadAction::play && action < PadAction::first_button;
}

struct PadActionRow {
    PadAction action;
    QString key; ///< in the settings
    QString label;
    std::optional<PadButton> standard;
    std::optional<Control> control; ///< the same thing on the keyboard
};

std::span<const PadActionRow> pad_actions();

struct PadSettings {
    std::array<std::optional<PadButton>, pad_action_count> buttons;
    double look_speed = 800;      ///< mouse counts a second at full travel
    double look_dead_zone = 0.15; ///< the left stick's belongs to the preset

    static PadSettings standard();
    /// As the user last left them.
    static PadSettings load();
    void save() const;

    std::optional<PadButton> button(PadAction action) const { return buttons[static_cast<std::size_t>(action)]; }
    /// An action that had this button gets the one that it replaces.
    void bind(PadAction action, std::optional<PadButton> button);
    bool holds(const PadState& state, PadAction action) const { return button(action) && state.holds(*button(action)); }
    /// The right stick as a mouse.
    Vec2 look(const Vec2& stick) const;

    bool operator==(const PadSettings&) const = default;
};

inline constexpr int fastest_look = 5000;
inline constexpr double widest_look_dead_zone = 0.6;

} // namespace feelbench
