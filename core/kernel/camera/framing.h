#pragma once

#include "core/kernel/camera/rig.h"
#include "core/kernel/math/smoothing.h"

// Where the character is in the picture. Places and sizes are shares of a 16:9 picture's width and height.
namespace feelbench {

inline constexpr double picture_aspect = 16.0 / 9;

struct FramingParams {
    bool enabled = false;
    Vec2 place{0}; ///< from the middle; right and up are positive
    Vec2 dead_zone{0.1, 0.15};
    Vec2 soft_zone{0.5, 0.6};
    Smoothing smoothing{Law::half_life, 0.2};

    bool operator==(const FramingParams&) const = default;
};

struct FramingMemory {
    Smoothed<Vec3> point; ///< what is held at the place

    bool operator==(const FramingMemory&) const = default;
};

void describe(const Rows& rows, FramingParams& params);

/// Slides the whole arm across the view, so that its pivot is in the zones.
void frame_pivot(const RigContext& context, Arm& arm);

/// Turns the view no more than it takes to have `point` within that share of the picture.
void keep_in_picture(const Vec3& point, double share, CameraState& state);

} // namespace feelbench
