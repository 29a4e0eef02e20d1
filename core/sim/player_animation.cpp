#include "core/sim/player_animation.h"

namespace feelbench {

void animate_player(const Preset& preset, State& state) {
    const Character& player = state.player;
    const Controls controls = preset.character.move.controls;
    const Vec2 stick = controls == Controls::tank ? Vec2(0, state.input.move.y) : state.input.move;
    const double reach = glm::length(stick);
    const AnimationFacts facts{.mode = player.mode,
                               .events = player.events,
                               .velocity = flat(player.velocity) - player.carried,
                               .stick = reach > preset.character.stick.dead_zone ? std::min(reach, 1.0) : 0,
                               .running = state.input.run,
                               .strafes = controls == Controls::mouse_turn,
                               .landing_speed = player.landing_speed};
    step_animation(preset.animation, facts, preset.dt(), state.animation);
}

} // namespace feelbench
