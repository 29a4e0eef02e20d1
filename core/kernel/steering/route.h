#pragma once

#include "core/kernel/math/vectors.h"

#include <vector>

namespace feelbench::steering {

/// A group's path, in the world. Places on it are given as progress: metres from its first corner.
struct Route {
    std::vector<Vec2> corners; ///< not empty; a loop ends with its first corner again
    bool loops = false;

    double length() const;
    Vec2 point_at(double progress) const;
    double progress_nearest(const Vec2& position) const;
    /// Moves a carrot on to stay `lead` metres from `position`. A negative `progress` starts at the nearest place.
    /// It only goes forward, so a path can cross itself or double back.
    double advance(double progress, const Vec2& position, double lead) const;
};

} // namespace feelbench::steering
