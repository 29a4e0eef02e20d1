#pragma once

#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"
#include "core/levels/scenery/volume_mesh.h"

namespace feelbench {

QColor volume_color(VolumeKind kind);

/// Outlines, the arrows of pads, and with `named` the volumes' names.
void sketch_volumes(const Level& level, const Shot& shot, bool named, ViewSketch& sketch);

} // namespace feelbench
