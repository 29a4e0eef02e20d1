#include "core/kernel/camera/pivot.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_rail(const Rows& all, CameraParams& params) {
    RailParams& p = params.rigs.rail;
    const Rows rows = all.group("rail");
    rows.place("start", p.start, "Rail start", "Where the rail begins, in the level.");
    rows.place("end", p.end, "Rail end", "Where the rail ends, in the level.");
    rows.number("bend", p.bend, "Rail bend", "m", {-15, 15}, any_number,
                "Bows the middle of the rail to its right, so that the view sweeps round a corner.");
    rows.number("lead", p.lead, "Rail lead", "m", {-10, 10}, any_number,
                "The camera keeps this far along the rail from the character. Negative trails behind.");
    rows.smoothing("smoothing", p.smoothing, "Rail travel", "m/s", 2, "How the camera keeps up along the rail.");
}

Vec3 point_on_rail(const RailParams& p, double share) {
    const Vec2 right = right_of(unit_or(flat(p.end - p.start)));
    return p.start + (p.end - p.start) * share + to_3d(right * (4 * share * (1 - share) * p.bend));
}

Arm place_on_rail(const RigContext& context) {
    constexpr int drawn_parts = 12;
    const RailParams& p = context.params.rigs.rail;
    const Vec3 pivot = pivot_point(context.params, context.state.pivot);
    const double length = std::max(glm::distance(p.start, p.end), 1e-9);
    const double abreast = glm::dot(pivot - p.start, p.end - p.start) / length;
    Smoothed<double>& along = context.state.rigs.rail.along;
    smooth(along, std::clamp(abreast + p.lead, 0.0, length), context.dt > 0 ? p.smoothing : Smoothing{}, context.dt,
           context.law());
    for (int part = 0; context.report && part < drawn_parts; ++part)
        context.report->line("camera.rail", point_on_rail(p, 1.0 * part / drawn_parts),
                             point_on_rail(p, (part + 1.0) / drawn_parts));
    return {pivot, pivot, point_on_rail(p, std::clamp(along.value / length, 0.0, 1.0)), true};
}

} // namespace

const RigRow rail_rig{
    .name = "rail",
    .placed = true,
    .turns = false,
    .steers_by_view = true,
    .describe = describe_rail,
    .place = place_on_rail,
};

} // namespace feelbench
