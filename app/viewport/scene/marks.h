#pragma once

#include "app/document/view_options.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"

namespace feelbench {

/// A velocity's arrow is as long as the way that it covers in this many seconds.
inline constexpr double arrow_seconds = 0.4;

/// Draws those marks of the moment's report that the settings ask for. `agent` is the selected one, or -1.
void sketch_marks(const Moment& moment, int agent, const ViewSettings& settings, const Shot& shot, ViewSketch& sketch);

} // namespace feelbench
