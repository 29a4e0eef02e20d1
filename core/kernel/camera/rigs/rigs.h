#pragma once

#include "core/kernel/camera/rig.h"
#include "core/kernel/camera/rigs/fixed.h"
#include "core/kernel/camera/rigs/follower.h"
#include "core/kernel/camera/rigs/formula.h"
#include "core/kernel/camera/rigs/orbit.h"
#include "core/kernel/camera/rigs/rail.h"
#include "core/kernel/camera/rigs/shot.h"

#include <array>

// Every rig, with its parameters and its memory.
namespace feelbench {

enum class Rig { spring_arm, follower, orbit, first_person, fixed, shot, rail, formula };

extern const RigRow spring_arm_rig;
extern const RigRow follower_rig;
extern const RigRow orbit_rig;
extern const RigRow first_person_rig;
extern const RigRow fixed_rig;
extern const RigRow shot_rig;
extern const RigRow rail_rig;
extern const RigRow formula_rig;

/// In the order of Rig.
inline constexpr std::array rigs{&spring_arm_rig, &follower_rig, &orbit_rig, &first_person_rig,
                                 &fixed_rig,      &shot_rig,     &rail_rig,  &formula_rig};

struct RigParams {
    FollowerParams follower;
    OrbitParams orbit;
    FixedParams fixed;
    ShotParams shot;
    RailParams rail;

    bool operator==(const RigParams&) const = default;
};

struct RigMemory {
    FollowerMemory follower;
    OrbitMemory orbit;
    RailMemory rail;
    FormulaRigMemory formula;

    bool operator==(const RigMemory&) const = default;
};

inline const RigRow& row_of(Rig rig) {
    return *rigs[static_cast<std::size_t>(rig)];
}

} // namespace feelbench
