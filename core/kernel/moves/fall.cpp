#include "core/kernel/moves/locomotion.h"

namespace feelbench {
namespace {

std::optional<Mode> falling_mode(const MoveContext& context) {
    if (context.velocity_reached.y > 0)
        return Mode::jump;
    return context.character.ground.steep ? Mode::slide : Mode::fall;
}

} // namespace

/// Being in the air, on the way up as well.
const Move fall_move{
    .name = "fall",
    .applies = [](const MoveContext&) { return true; },
    .step = [](MoveContext& context) { return ordinary_motion(context); },
    .mode = falling_mode,
};

} // namespace feelbench
