#pragma once

#include "core/analysis/camera_outcomes.h"
#include "core/analysis/reach/reach_map.h"

namespace feelbench {

/// A place where the camera fails on one of a map's routes.
struct CameraPin {
    CameraFault fault; ///< timed on the route's tape
    std::string destination;
    std::shared_ptr<const Tape> route;
};

/// Plays the routes to the goals, and to the 64 largest surfaces that are reached. Faults of one kind within three
/// metres of each other get one pin.
std::vector<CameraPin> check_camera_on_routes(const ReachMap& map, const Progress& progress = {});

} // namespace feelbench
