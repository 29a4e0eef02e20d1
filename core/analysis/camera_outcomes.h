#pragma once

#include "core/levels/world.h"
#include "core/runs/preset.h"
#include "core/runs/tape.h"

namespace feelbench {

/// How well the camera served over a take.
struct CameraOutcomes {
    double time_occluded = 0;
    double largest_pop = 0; ///< in distance, from one tick to the next
    double time_off_screen = 0;
};

CameraOutcomes measure_camera(const Preset& preset, const World& world, const Tape& tape);

} // namespace feelbench
