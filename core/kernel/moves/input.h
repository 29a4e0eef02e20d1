#pragma once

#include "core/kernel/math/vectors.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace feelbench {

/// What the player's hands do during one tick.
struct Input {
    Vec2 move{0};    ///< -1 to 1; right and forward are positive
    Vec2 look{0};    ///< mouse counts a second; right and down are positive
    double zoom = 0; ///< wheel notches a second; inward is positive
    bool jump = false;
    bool run = false;
    bool dash = false;
    bool crouch = false;
    bool aim = false;
    bool lock = false;
    bool action_1 = false;
    bool action_2 = false;
    bool action_3 = false;
    bool action_4 = false;
    Vec2 target{0};     ///< the point that agents were sent to
    Vec2 cursor{0};     ///< the point under the mouse
    Vec2 look_stick{0}; ///< 1 at full tilt; right and down are positive

    bool operator==(const Input&) const = default;
};

struct Button {
    std::string_view name; ///< a tape's column, and the key of its binding
    std::string_view label;
    bool Input::*held;
    std::string_view key; ///< where it starts on a keyboard
    std::string_view pad; ///< and on an Xbox pad, if a button is free there
};

/// Tapes, bindings and the C interface read this. A button's place is its bit there, so new ones go at the end.
inline constexpr std::array buttons{
    Button{"jump", "Jump", &Input::jump, "Space", "A"},
    Button{"run", "Run", &Input::run, "Shift", "RT"},
    Button{"dash", "Dash", &Input::dash, "E", "X"},
    Button{"crouch", "Crouch", &Input::crouch, "C", "B"},
    Button{"aim", "Aim", &Input::aim, "Q", "LT"},
    Button{"lock", "Lock", &Input::lock, "T", "R3"},
    Button{"action_1", "Action 1", &Input::action_1, "1", "L3"},
    Button{"action_2", "Action 2", &Input::action_2, "2", ""},
    Button{"action_3", "Action 3", &Input::action_3, "3", ""},
    Button{"action_4", "Action 4", &Input::action_4, "4", ""},
};

constexpr std::size_t button_number(bool Input::*held) {
    return std::ranges::find(buttons, held, &Button::held) - buttons.begin();
}

} // namespace feelbench
