#pragma once

#include "app/viewport/scene/interpolation.h"

namespace feelbench {

/// How one frame looks at the moment.
struct Shot {
    Lens lens;
    Lens game_lens; ///< the same as `lens`, unless it looks on from outside
    bool outside = false;
    bool editing = false; ///< the level is shown as it starts
    Vec3 origin{0};       ///< what positions are measured from on the GPU
    double time = 0;
    double fog_distance = 220;
    BodyPose player;
    double player_opacity = 1;
    std::optional<Vec3> ground; ///< under the player
    std::optional<Spawn> start; ///< where the take begins, if not at the spawn
};

} // namespace feelbench
