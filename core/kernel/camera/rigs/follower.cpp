#include "core/kernel/camera/look.h"
#include "core/kernel/camera/pivot.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_follower(const Rows& rows, CameraParams& params) {
    FollowerParams& p = params.rigs.follower;
    rows.number("tail_height", p.tail_height, "Tail height", "m", {0, 4}, any_number,
                "Height above the feet of the tail, the point behind the body that tows the follower.");
    rows.smoothing("tail_smoothing", p.tail_smoothing, "Tail pull", "m/s", 2,
                   "How the follower swings back behind the character after a turn.");
    rows.flag("keep_distance", p.keep_distance, "Keep distance",
              "Push the follower out to the full distance every tick. Without it, the camera cuts corners.");
}

void tow(const RigContext& context, const Vec3& feet, const Vec3& tail, Smoothed<Vec3>& follower) {
    const FollowerParams& p = context.params.rigs.follower;
    const Vec3 away = follower.value - feet;
    if (p.keep_distance)
        follower.value = feet + unit_or(away, unit_or(tail - feet)) * zoomed_distance(context.params, context.state);
    if (context.report) {
        context.report->number("camera.follower_gap", glm::length(away));
        context.report->point("camera.pushed_follower", follower.value);
    }
    smooth(follower, tail, p.tail_smoothing, context.dt, context.law());
}

Arm place_follower(const RigContext& context) {
    const CameraParams& p = context.params;
    Smoothed<Vec3>& follower = context.state.rigs.follower.position;
    const Vec3 feet = trailed_feet(context.state.pivot);
    const Vec3 tail =
        feet + to_3d(heading(context.subject.yaw) * -zoomed_distance(p, context.state), p.rigs.follower.tail_height);
    if (context.dt > 0)
        tow(context, feet, tail, follower);
    else
        follower = {tail};
    if (context.report) {
        context.report->point("camera.follower", follower.value);
        context.report->point("camera.tail", tail);
    }
    const Vec3 pivot = pivot_point(p, context.state.pivot);
    return {pivot, pivot, follower.value + up * p.lift, true};
}

} // namespace

const RigRow follower_rig{
    .name = "follower",
    .has_lift = true,
    .steers_by_view = true,
    .describe = describe_follower,
    .place = place_follower,
};

} // namespace feelbench
