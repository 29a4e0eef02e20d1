#pragma once

#include "app/document/reach_drawing.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"

namespace feelbench {

void sketch_reach_map(const ReachDrawing& drawing, const Level& level, const Shot& shot, ViewSketch& sketch);

/// The id of the path that is drawn at a pixel.
std::optional<int> reach_path_at(const ReachDrawing& drawing, const Lens& lens, const Vec2& pixel);

} // namespace feelbench
