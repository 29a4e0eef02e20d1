#pragma once

#include "core/kernel/moves/mode.h"

#include <optional>

namespace feelbench {

class Rows;
struct CharacterParams;
struct MoveContext;

/// What the active move wants from one tick. Collision decides what it gets.
struct Motion {
    Vec3 displacement{0};
    Vec3 velocity{0};       ///< at the end of the tick
    bool on_ground = false; ///< follow the ground, up steps and down slopes, whatever the displacement's height
    bool stops_at_ledges = false;
};

/// One way of moving. A character is in exactly one: the first in moves.h that applies.
struct Move {
    std::string_view name;
    /// Lists its parameters, if it has any of its own.
    void (*describe)(const Rows& rows, CharacterParams& params) = nullptr;
    /// Runs at the start of every tick, active or not, for timers and presses.
    void (*update)(MoveContext& context) = nullptr;
    /// Whether to enter it, or to stay in it. This is asked before the body moves, and again with its new contacts.
    bool (*applies)(const MoveContext& context) = nullptr;
    Motion (*step)(MoveContext& context) = nullptr;
    /// The state to show once the body has moved. With none, the next move that applies names it.
    std::optional<Mode> (*mode)(const MoveContext& context) = nullptr;
};

} // namespace feelbench
