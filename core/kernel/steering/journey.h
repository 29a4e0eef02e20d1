#pragma once

#include "core/kernel/paths/path.h"

#include <cstdint>

namespace feelbench {

/// How near an agent has got to its goal. Others read it, so that a crowd can come to rest round one place.
struct Arrival {
    Vec2 goal{0};
    double remaining = -1; ///< metres still to go, or negative if it has no goal
    Vec2 checked_goal{0};  ///< these two are as they were when its progress was last checked
    double checked_remaining = 0;
    double since_check = 0;
    bool stalled = false; ///< it has stopped getting nearer
    bool settled = false; ///< it is at the goal, or waiting
    bool waiting = false; ///< it has stopped behind one that has settled

    bool operator==(const Arrival&) const = default;
};

/// What an agent remembers, if its group navigates, avoids collisions, settles or keeps watch.
struct Journey {
    std::uint32_t navigation = 0; ///< the id of the one that the next three refer to
    paths::Place place;
    paths::Path path;
    paths::Crossing crossing;
    Arrival arrival;
    double alert = 0; ///< seconds until it gives up on the player

    bool operator==(const Journey&) const = default;
};

} // namespace feelbench
