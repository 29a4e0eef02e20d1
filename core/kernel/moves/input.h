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
    Vec2 target{0}; ///< the point that agents were sent to
    Vec2 cursor{0}; ///< the point under the mouse

    bool operator==(const Input&) const = default;
};

struct Button {
    std::string_view name; ///< a tape's column, and the key of its binding
    std::string_view label;
    bool Input::*held;
    std::string_view key; ///< where it starts on a keyboard
    std::string_view pad; ///< and on an Xbox pad
};

/// Tapes, bindings and the C interface read this. A button's place is its bit there, so new ones go at the end.
inline constexpr std::array buttons{
    Button{"jump", "Jump", &Input::jump, "Space", "A"},
    Button{"run", "Run", &Input::run, "Shift", "RT"},
    Button{"dash", "Dash", &Input::dash, "E", "X"},
    Button{"crouch", "Crouch", &Input::crouch, "C", "B"},
};

constexpr std::size_t button_number(bool Input::*held) {
    return std::ranges::find(buttons, held, &Button::held) - buttons.begin();
}

} // namespace feelbench
