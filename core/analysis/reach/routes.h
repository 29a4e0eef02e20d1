#pragma once

#include "core/analysis/reach/reach_map.h"

// The tapes behind a map's claims. Each was recorded by playing the map's preset in its level.
namespace feelbench {

/// From the spawn, ending on the ground within half a metre of `point`.
std::optional<Tape> route_to_point(const ReachMap& map, const Vec3& point);

/// From the spawn to each of these surfaces, or nothing where none is found.
std::vector<std::optional<Tape>> routes_to_surfaces(const ReachMap& map, std::span<const int> surfaces,
                                                    const Progress& progress = {});

struct JumpTape {
    Tape tape;
    std::optional<Spawn> start; ///< if no way to the jump is found from the level's own spawn
    double run_up_time = 0;
    bool lands = false;
};

/// The jump, or the attempt that came nearest, and the way to it.
JumpTape tape_of_jump(const ReachMap& map, const Jump& jump);

} // namespace feelbench
