#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"

namespace feelbench {
namespace {

Arm place_in_head(const RigContext& context) {
    const Vec3 pivot = pivot_point(context.params, context.state.pivot);
    return {pivot, pivot, pivot};
}

} // namespace

const RigRow first_person_rig{
    .name = "first_person",
    .outside = false,
    .tilts = true,
    .has_pitch = true,
    .place = place_in_head,
};

} // namespace feelbench
