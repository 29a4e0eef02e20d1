#pragma once

#include "core/kernel/paths/nav_mesh.h"
#include "core/levels/world.h"

#include <functional>

namespace feelbench {

/// All that a navigation mesh depends on, besides the level.
struct AgentShape {
    double radius = 0;
    double height = 0;
    double step_height = 0;
    double max_slope = 0;

    /// The width of the columns that the level is sampled in.
    double cell() const { return std::max(radius / 2, 0.05); }
    bool operator==(const AgentShape&) const = default;
};

/// The level is baked in square tiles, from the spawn outward. Open floor takes none of them.
inline constexpr int cells_in_a_tile = 64;
inline constexpr int navigation_tile_limit = 2048;

/// Asked now and then during long work. Once it says no, the work returns early, and its result should be dropped.
using KeepGoing = std::function<bool()>;

/// Where such an agent can stand on the level's fixed solids.
paths::MeshData bake_mesh(const World& world, const AgentShape& shape, const KeepGoing& keep_going);

} // namespace feelbench
