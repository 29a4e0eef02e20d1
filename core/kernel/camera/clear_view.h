#pragma once

#include "core/kernel/camera/camera.h"

namespace feelbench {

/// Keeps the level from coming between the eye and the subject, and sets the view's eye and distances. On a cut it
/// takes full effect at once.
void clear_view(const RigContext& context, const CameraProbe& probe, Arm arm);

} // namespace feelbench
