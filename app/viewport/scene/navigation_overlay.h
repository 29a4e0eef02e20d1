#pragma once

#include "app/viewport/scene/sketch.h"
#include "core/kernel/paths/navigation.h"

namespace feelbench {

/// Draws the polygons of a navigation mesh, and its jumps and drops, as far as they are near `focus`.
void sketch_navigation(const paths::Navigation& navigation, const Vec3& focus, ViewSketch& sketch);

} // namespace feelbench
