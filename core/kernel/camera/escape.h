#pragma once

#include "core/kernel/camera/sight_line.h"

namespace feelbench {

/// Turns the line up or along a wall where it has no room, and back again. `swing` is the turn that it has already, and
/// `head_soon` is where the head is going.
void escape_tight_place(const RigContext& context, const SightLine& line, double swing, const Vec3& head_soon);

} // namespace feelbench
