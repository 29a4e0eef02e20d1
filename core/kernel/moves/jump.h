#pragma once

#include "core/kernel/moves/move_context.h"

// A jump is not a move. It is an instant that sends any move into the air.
namespace feelbench {

/// Runs the jump's timers, and takes off if the button and they allow it. `can_jump` is whether there is ground to jump
/// from, and `platform_rise` the upward speed that a jump inherits from it.
void try_jump(MoveContext& context, bool can_jump, double platform_rise);

/// Leaves the ground, or whatever the move holds, as a jump: letting go of the button cuts it short.
void take_off(MoveContext& context, double upward_speed);

/// Gives back the air jumps and the wall jumps, as the ground does.
void regain_footing(Character& character);

/// The pull on a body, which depends on its speed and on the jump button.
struct Gravity {
    const JumpParams& params;
    bool from_jump = false;
    bool held = false;

    /// The downward acceleration at a vertical speed.
    double at(double speed) const;
    /// Changes the vertical speed over `seconds`, and returns how far the body rises meanwhile.
    double apply(double seconds, double& speed) const;
};

} // namespace feelbench
