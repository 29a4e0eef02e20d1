#include "core/analysis/camera_outcomes.h"

#include "core/runs/run.h"

#include <utility>

namespace feelbench {
namespace {

/// Whether any of a sphere is inside all four sides of the view, on a 16:9 screen.
bool is_on_screen(const View& view, const Vec3& centre, double radius) {
    constexpr double aspect = 16.0 / 9;
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    const Vec3 right = to_3d(right_of(heading(view.yaw)));
    const Vec3 offset = centre - view.eye;
    const auto within = [&](const Vec3& across, double slope) {
        return std::abs(glm::dot(offset, across)) <= glm::dot(offset, forward) * slope + radius * std::hypot(1, slope);
    };
    const double slope = std::tan(radians(view.fov / 2));
    return within(glm::cross(right, forward), slope) && within(right, slope * aspect);
}

} // namespace

CameraOutcomes measure_camera(const Preset& preset, const World& world, const Tape& tape) {
    Preset alone = preset;
    alone.agents.clear();
    CameraOutcomes outcomes;
    double distance = 0;
    run_tape(alone, world, tape, [&](const State& state) {
        const View& view = state.camera.view;
        const double jump = std::abs(view.distance - std::exchange(distance, view.distance));
        if (state.tick == 0 || state.player.events.respawned || preset.camera.rig == Rig::first_person)
            return;
        outcomes.largest_pop = std::max(outcomes.largest_pop, jump);

        const double height = preset.character.body.capsule_height(state.player.crouched);
        const double radius = preset.character.body.radius;
        const auto at = [&](double rise) { return state.player.position + up * rise; };
        const auto hidden = [&](double rise) { return world.cast(at(rise), view.eye, 0, state.time).has_value(); };
        const auto shown = [&](double rise) { return is_on_screen(view, at(rise), radius); };
        if (hidden(0.9 * height) && hidden(height / 2))
            outcomes.time_occluded += preset.dt();
        if (!shown(height - radius) && !shown(height / 2) && !shown(radius))
            outcomes.time_off_screen += preset.dt();
    });
    return outcomes;
}

} // namespace feelbench
