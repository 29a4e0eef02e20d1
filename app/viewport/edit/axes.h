#pragma once

#include "app/viewport/scene/lens.h"
#include "app/viewport/scene/sketch.h"

namespace feelbench {

QColor axis_color(int axis);
/// "X", "Y" or "Z"
QString axis_name(int axis);

/// An axis's letter, centred just past `tip` on the line from `base`.
void label_axis(int axis, const Vec3& base, const Vec3& tip, const Lens& lens, ViewSketch& sketch);
/// The world's axes, in the top right corner of the view.
void sketch_compass(const Lens& lens, ViewSketch& sketch);

} // namespace feelbench
