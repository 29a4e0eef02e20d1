#pragma once

#include "core/kernel/moves/mode.h"

#include <optional>

namespace feelbench {

class Rows;
struct CharacterParams;
struct MoveContext;
struct Report;

/// What the active move wants from one tick. Collision decides what it gets.
struct Motion {
    Vec3 displacement{0};
    Vec3 velocity{0};       ///< at the end of the tick
    bool on_ground = false; ///< follow the ground, up steps and down slopes, whatever the displacement's height
    bool stops_at_ledges = false;
    int held = -1; ///< a solid that the body holds on to, which carries it if it moves
    Vec2 tilt{0};  ///< degrees that the model leans, toward that direction
};

/// A press of the jump button, new or kept by the buffer.
struct JumpPress {
    bool is_new = false;
    bool has_ground = false; ///< the ordinary jump could take it, from the ground or in coyote time
};

/// What a move does with a press of the jump button.
enum class Taken { no, yes, refused };

enum class Stance { either, crouched, standing };

/// One way of moving. A character is in exactly one: the first in moves.h that applies.
struct Move {
    std::string_view name;
    /// Lists its parameters, if it has any of its own.
    void (*describe)(const Rows& rows, CharacterParams& params) = nullptr;
    /// While this is false, nothing below is called. With none, it is always on.
    bool (*enabled)(const CharacterParams& params) = nullptr;
    /// Wipes its memory as it is switched off.
    void (*forget)(MoveContext& context) = nullptr;
    /// Runs at the start of every tick, active or not, for timers and presses.
    void (*update)(MoveContext& context) = nullptr;
    /// Whether to enter it, or to stay in it. This is asked before the body moves, and again with its new contacts.
    bool (*applies)(const MoveContext& context) = nullptr;
    /// Runs when it becomes the active move.
    void (*enter)(MoveContext& context) = nullptr;
    Motion (*step)(MoveContext& context) = nullptr;
    /// Offered each press before the ordinary jump is, active or not.
    Taken (*jump)(MoveContext& context, const JumpPress& press) = nullptr;
    /// The state to show once the body has moved. With none, the next move that applies names it.
    std::optional<Mode> (*mode)(const MoveContext& context) = nullptr;
    /// Draws what it senses, active or not.
    void (*show)(const MoveContext& context, Report& report) = nullptr;
    Stance stance = Stance::either;
    bool allows_dash = true;
};

/// For a move that has one state.
template <Mode mode>
std::optional<Mode> always(const MoveContext& /*context*/) {
    return mode;
}

} // namespace feelbench
