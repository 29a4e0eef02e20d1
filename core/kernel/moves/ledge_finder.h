#pragma once

#include "core/kernel/moves/move_context.h"

namespace feelbench {

/// An edge with room to stand behind it, and a clear way up to there.
struct Ledge {
    Vec3 edge{0};   ///< at the height where the feet just clear it
    Vec2 normal{0}; ///< out from its wall
    int solid = -1;
};

/// How far past the edge the body's middle is, once it stands there.
inline constexpr double ledge_footing = 0.08;

/// Where to look: along `direction`, up to `distance` from a body at `feet`, and up to `height` above those.
struct LedgeSearch {
    Vec3 feet{0};
    Vec2 direction{0};
    double distance = 0;
    double height = 0;
};

std::optional<Ledge> find_ledge(const MoveContext& context, const LedgeSearch& search, Report* report = nullptr);

} // namespace feelbench
