#include "core/motion/stick.h"

namespace feelbench {

void ramp_axes(const StickParams& params, const Vec2& stick, double dt, Vec2& axes) {
    for (int axis = 0; axis < 2; ++axis) {
        const double goal = limited(stick[axis], 1);
        const double from = axes[axis] * goal < 0 ? 0 : axes[axis];
        axes[axis] = params.ramp_time > 0 ? move_toward(from, goal, dt / params.ramp_time) : goal;
    }
}

Vec2 shaped_axes(const StickParams& params, const Vec2& axes) {
    const double travel = glm::length(axes);
    if (travel <= params.dead_zone)
        return Vec2(0);
    if (travel >= 1)
        return params.normalize ? axes / travel : axes;
    if (params.digital)
        return axes / travel;
    const double live = (travel - params.dead_zone) / (1 - params.dead_zone);
    return axes * ((params.curve == 1 ? live : std::pow(live, params.curve)) / travel);
}

} // namespace feelbench
