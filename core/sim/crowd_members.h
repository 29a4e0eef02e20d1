#pragma once

#include "core/sim/character.h"
#include "core/sim/preset.h"

// How agents come to be in the level: at the start, after an edit, and after a fall.
namespace feelbench {

/// The player's controller, set up to take a velocity from steering as its stick.
CharacterParams driven_controller(const Preset& preset, const AgentGroup& group);

Vec2 home_of(const AgentGroup& group, const Spawn& spawn);

/// Agent `member` of `group` on its starting place. `number` is its number in the trace.
Agent spawn_agent(const Preset& preset, const World& world, int group, int member, int number, double time);

} // namespace feelbench
