#pragma once

#include "core/motion/motion.h"

namespace feelbench {

/// Runs the coyote and buffer timers, and takes off if the button and they allow it. Returns whether it did.
bool try_jump(const JumpParams& params, bool held, const Situation& situation, double dt, JumpState& state);

/// The downward acceleration at a vertical speed.
double gravity_at(const JumpParams& params, const JumpState& state, double vertical_speed);

/// Applies gravity for `dt` seconds, and returns how far the body rises meanwhile.
double fall(const JumpParams& params, double dt, JumpState& state);

} // namespace feelbench
