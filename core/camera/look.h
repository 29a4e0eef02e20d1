#pragma once

#include "core/camera/camera.h"

namespace feelbench {

/// Swings the view back behind a moving subject, once the mouse has been left alone.
void recenter(const CameraParams& params, const Subject& subject, double dt, LookState& look);

} // namespace feelbench
