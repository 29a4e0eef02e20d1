#pragma once

#include "core/kernel/moves/move_context.h"

#include <bit>

// The two halves of a tick that belong to the moves. Collision comes between them.
namespace feelbench {

/// Reads the stick and the buttons, and lets every move update its memory.
void read_input(MoveContext& context, double look_yaw);

/// Makes the first move that applies the active one, and returns what it wants.
Motion step_active_move(MoveContext& context);

/// Once the body has moved: changes move if its new contacts call for that, and has the state named.
void finish_move(MoveContext& context);

/// Notes which moves are switched on. read_input() begins with this.
void find_enabled_moves(MoveContext& context);

/// Calls `visit` with each move that is switched on, in order of priority.
template <class Visit>
void for_each_move(const MoveContext& context, Visit visit) {
    for (std::uint32_t left = context.enabled; left != 0; left &= left - 1)
        visit(*moves[std::countr_zero(left)]);
}

} // namespace feelbench
