#pragma once

#include "app/viewport/scene/lens.h"
#include "app/viewport/scene/sketch.h"
#include "core/levels/world.h"

namespace feelbench {

/// A measurement between two points of a level.
struct Ruler {
    Vec3 from{0};
    Vec3 to{0};

    /// Over the ground.
    double gap() const { return glm::length(flat(to - from)); }
    double rise() const { return to.y - from.y; }
    /// "Gap 4.00 m, rise +1.25 m"
    QString reading() const;
    void paint(ViewSketch& sketch) const;
};

/// The end of a ruler for a pointer at `pixel`. With `snapping` it takes a corner or an edge that is near, and on an
/// edge it prefers the point straight across from `other_end`. In the air, it lies level with `other_end`, or else with
/// `focus`. A view from the side gives both ends one depth, so that it measures what is seen.
std::optional<Vec3> ruler_point(const World& world, const Lens& lens, const Vec2& pixel,
                                const std::optional<Vec3>& other_end, const Vec3& focus, bool snapping);

} // namespace feelbench
