#pragma once

#include "core/levels/world.h"
#include "core/runs/preset.h"
#include "core/runs/tape.h"

namespace feelbench {

/// A stretch of a take in which the camera served badly.
struct CameraFault {
    /// `lost` is off the screen, hidden, faded or too near. `pop` is a jump of the arm, and `whip` a turn by itself.
    enum class Kind { lost, pop, whip };

    Kind kind = Kind::lost;
    double start = 0;
    double end = 0;
    Vec3 place{0};          ///< the character's feet as it began
    std::string_view cause; ///< "hidden by the level"
};

/// How well the camera served over a take.
struct CameraOutcomes {
    double time_occluded = 0;
    double largest_pop = 0; ///< in distance, from one tick to the next
    double time_off_screen = 0;
    double time_lost = 0;
    double fastest_turn = 0; ///< degrees a second, over a tenth of a second
    double jerk = 0;         ///< the root mean square of the eye's
    std::vector<CameraFault> faults;
};

CameraOutcomes measure_camera(const Preset& preset, const World& world, const Tape& tape);

inline std::vector<CameraFault> find_camera_faults(const Preset& preset, const World& world, const Tape& tape) {
    return measure_camera(preset, world, tape).faults;
}

} // namespace feelbench
