#include "core/kernel/math/clock.h"
#include "core/kernel/moves/locomotion.h"

namespace feelbench {
namespace {

std::optional<Mode> walking_mode(const MoveContext& context) {
    constexpr double landing_seconds = 0.15;
    constexpr double resting_speed = 0.1;
    const Character& character = context.character;
    const bool still_landing =
        character.mode == Mode::land && character.mode_time + context.dt < landing_seconds - timer_slack;
    if (character.events.landed || still_landing)
        return Mode::land;
    const Vec2 velocity = flat(context.velocity_reached);
    const double speed = glm::length(velocity);
    if (speed < resting_speed)
        return Mode::idle;
    const bool faces_travel = context.params.move.controls == Controls::camera_relative;
    if (!faces_travel && glm::dot(velocity, heading(character.motion.yaw.value)) < -speed / 2)
        return Mode::back;
    return context.input.run ? Mode::run : Mode::walk;
}

} // namespace

const Move walk_move{
    .name = "walk",
    .applies = [](const MoveContext& context) { return context.character.ground.grounded; },
    .step = [](MoveContext& context) { return ordinary_motion(context); },
    .mode = walking_mode,
};

} // namespace feelbench
