#pragma once

#include "core/kernel/moves/character_state.h"
#include "core/kernel/paths/navigation.h"

// Playing a link on the character controller. The bake tries each link with these same functions.
namespace feelbench::paths {

/// The stick that asks a driven controller for a velocity.
inline Vec2 stick_for(const Vec2& velocity, double top_speed) {
    return top_speed > 0 ? Vec2(velocity.x, -velocity.y) / top_speed : Vec2(0);
}

/// Whether to hold the jump button, so as to press it `presses` times, each at the top of the jump before.
bool holds_jump(const Character& character, int presses);

/// The speed along the ground that a link takes off with.
double take_off_speed(const Link& link);

Input crossing_input(const Link& link, const Crossing& crossing, const Character& character, double top_speed);

enum class CrossingResult { under_way, landed, failed };

/// Call it after each step of the character.
CrossingResult advance_crossing(const Link& link, const Character& character, double dt, Crossing& crossing);

} // namespace feelbench::paths
