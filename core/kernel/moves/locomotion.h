#pragma once

#include "core/kernel/moves/move_context.h"

// The parts that moves are made of.
namespace feelbench {

/// The speed of a stick that is fully over.
double top_speed(const MoveContext& context);

/// Brings the character's own velocity toward what the stick asks for, over `seconds`. Returns the velocity to move by.
Vec2 follow_stick(MoveContext& context, double seconds);

/// Applies gravity for `seconds`, and returns how far the body rises meanwhile.
double apply_gravity(MoveContext& context, double seconds);

/// A whole tick under the stick and gravity, on the ground or off it, with the speed multiplied by `gain`.
Motion ordinary_motion(MoveContext& context, double gain = 1);

} // namespace feelbench
