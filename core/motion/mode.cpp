#include "core/motion/mode.h"

namespace feelbench {
namespace {

constexpr double landing_seconds = 0.15;
constexpr double resting_speed = 0.1;

} // namespace

Mode next_mode(Mode mode, double mode_time, const ModeFacts& facts) {
    if (facts.dashing)
        return Mode::dash;
    if (!facts.grounded && facts.vertical_speed > 0)
        return Mode::jump;
    if (!facts.grounded)
        return facts.on_steep_slope ? Mode::slide : Mode::fall;
    if (facts.crouched)
        return Mode::crouch;
    if (facts.events.landed || (mode == Mode::land && mode_time < landing_seconds - 1e-9))
        return Mode::land;
    if (facts.speed < resting_speed)
        return Mode::idle;
    if (facts.forward_speed < -facts.speed / 2)
        return Mode::back;
    return facts.running ? Mode::run : Mode::walk;
}

} // namespace feelbench
