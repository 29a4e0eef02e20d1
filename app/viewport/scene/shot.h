#pragma once

#include "app/viewport/scene/interpolation.h"

namespace feelbench {

/// A part of the view that shows the scene through a lens of its own.
struct Picture {
    Lens lens;
    Vec2 corner{0};                      ///< its top left, in pixels
    std::optional<Vec3> seen_through_to; ///< what hides this point is faded
    bool first_person = false;
    const char* caption = "";
};

/// How one frame looks at the moment.
struct Shot {
    Lens lens;
    Lens game_lens;                ///< the same as `lens`, unless it looks on from outside
    std::vector<Picture> pictures; ///< the first is through `lens`, and the others are drawn over or beside it
    bool outside = false;
    bool editing = false; ///< the level is shown as it starts
    Vec3 origin{0};       ///< what positions are measured from on the GPU
    double time = 0;
    double fog_distance = 220;
    BodyPose player;
    double player_opacity = 1;
    bool player_shadow = true;
    std::optional<Vec3> ground; ///< under the player
    std::optional<Spawn> start; ///< where the take begins, if not at the spawn
};

} // namespace feelbench
