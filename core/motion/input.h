#pragma once

#include "core/math/vectors.h"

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

} // namespace feelbench
