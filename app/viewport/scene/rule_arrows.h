#pragma once

#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"

namespace feelbench {

/// Draws each vector that a written rule named on this tick: a place as a dot, and any other as an arrow.
void sketch_rules(const Moment& moment, const Shot& shot, ViewSketch& sketch);

} // namespace feelbench
