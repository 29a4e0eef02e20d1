#include "core/kernel/camera/pivot.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_shot(const Rows& rows, CameraParams& params) {
    rows.place("shot", params.rigs.shot.eye, "Eye",
               "Where the camera stands in the level, turning to follow the character.");
}

Arm place_shot(const RigContext& context) {
    const Vec3 pivot = pivot_point(context.params, context.state.pivot);
    return {pivot, pivot, context.params.rigs.shot.eye, true};
}

} // namespace

const RigRow shot_rig{
    .name = "shot",
    .placed = true,
    .turns = false,
    .steers_by_view = true,
    .describe = describe_shot,
    .place = place_shot,
};

} // namespace feelbench
