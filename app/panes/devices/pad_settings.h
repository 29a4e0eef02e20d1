#pragma once

#include "app/panes/devices/gamepads.h"
#include "app/playback/key_bindings.h"

#include <span>

namespace feelbench {

/// Those before `play` are held, and the rest are commands.
enum class PadAction {
    jump,
    run,
    dash,
    crouch,
    zoom_in,
    zoom_out,
    play,
    restart,
    previous_parameter,
    next_parameter,
    decrease,
    increase,
    undo
};
inline constexpr std::size_t pad_action_count = 13;

struct PadActionRow {
    PadAction action;
    const char* key; ///< in the settings
    const char* label;
    PadButton standard;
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
