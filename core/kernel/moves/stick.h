#pragma once

#include "core/kernel/moves/move_context.h"

namespace feelbench {

/// Shapes the stick, and turns the body as the control scheme says. `look_yaw` is where the player looks.
Stick read_stick(const MoveContext& context, double look_yaw);

} // namespace feelbench
