#pragma once

#include "core/kernel/moves/move_context.h"

// The parts that moves are made of.
namespace feelbench {

/// The speed of a stick that is fully over.
double top_speed(const MoveContext& context);

/// Brings the character's own velocity toward what the stick asks for, over `seconds`. Returns the velocity to move by.
Vec2 follow_stick(MoveContext& context, double seconds);

/// As follow_stick(), as if the stick were at rest.
Vec2 ignore_stick(MoveContext& context, double seconds);

/// Applies gravity for `seconds`, and returns how far the body rises meanwhile.
double apply_gravity(MoveContext& context, double seconds);

/// Gravity up to a speed of `limit`, to which a faster fall is braked. Returns how far the body rises in the tick.
double fall_slowly(MoveContext& context, double limit, double braking);

/// Turns the body that way in place of the stick's, unless the player turns it directly.
void face(MoveContext& context, const Vec2& direction);

/// A whole tick at this velocity, off the ground.
Motion steady_motion(MoveContext& context, const Vec3& velocity);

/// Stops the body dead on a ledge or a ladder.
void take_hold(MoveContext& context);
/// Whether a jump or an impulse has ended such a hold.
bool is_knocked_loose(const Character& character);

inline void run_down(double& timer, double dt) {
    timer = std::max(timer - dt, 0.0);
}

/// A whole tick under the stick and gravity, on the ground or off it, with the speed multiplied by `gain`.
Motion ordinary_motion(MoveContext& context, double gain = 1);

} // namespace feelbench
