#pragma once

#include "core/analysis/trial.h"

// Each of the optional moves, played on a small level of its own. Lengths are metres, and times seconds.
namespace feelbench {

/// From catching the highest ledge in reach until standing on it.
double play_mantle(const Trial& standing);
/// How far it sinks in the first second on a wall, after falling for half a second.
double play_wall_slide(const Trial& standing);
/// How far out from the wall (x) it is when it is back at the height that it left, and how high (y) it got.
Vec2 play_wall_jump(const Trial& standing);
double play_wall_run(const Trial& running);
/// Metres ahead for each metre down, once it is steady.
double play_glide(const Trial& moving);
double play_skid(const Trial& running);
double play_ground_slide(const Trial& running);
double play_swim(const Trial& standing);
/// How far the feet rise above the water's surface.
double play_water_jump(const Trial& standing);
/// From the foot of a ladder until standing 5 m up.
double play_ladder(const Trial& standing);
/// From the press until the stick acts again.
double play_dodge(const Trial& standing);

} // namespace feelbench
