#pragma once

#include "core/kernel/moves/move_context.h"

// What the moves that use a wall share.
namespace feelbench {

struct Wall {
    Vec2 normal{0};
    Vec3 point{0};
    double gap = 0; ///< from the body's surface
    int solid = -1;
};

/// The nearest wall within `reach` of the body's waist. A wall leans by less than 20° either way.
std::optional<Wall> find_wall(const MoveContext& context, double reach);

/// Whether the stick is pushed within `angle` degrees of this direction.
bool pushes_toward(const MoveContext& context, const Vec2& direction, double angle);

/// Jumps from a wall, with this velocity, and remembers which wall it was.
void leave_wall(MoveContext& context, const Vec2& normal, const Vec3& velocity);

/// Draws the circle that a move looks for a wall in, and the wall that it finds.
void show_wall(const MoveContext& context, double reach, std::string_view name, Report& report);

} // namespace feelbench
