#pragma once

#include "core/kernel/moves/move_context.h"

namespace feelbench {

/// Shapes the stick, and turns the body as the control scheme says. `look_yaw` is where the player looks.
Stick read_stick(const CharacterParams& params, const Vec2& position, double look_yaw, double dt, MotionState& state);

} // namespace feelbench
