#pragma once

#include "core/kernel/moves/move_context.h"

// The two halves of a tick that belong to the moves. Collision comes between them.
namespace feelbench {

/// Reads the stick and the buttons, and lets every move update its memory.
void read_input(MoveContext& context, double look_yaw);

/// Makes the first move that applies the active one, and returns what it wants.
Motion step_active_move(MoveContext& context);

/// Once the body has moved: changes move if its new contacts call for that, and has the state named.
void finish_move(MoveContext& context);

/// The place in `moves` of the first that applies, from `first` on.
int choose_move(const MoveContext& context, int first = 0);

} // namespace feelbench
