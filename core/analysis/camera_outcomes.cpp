#include "core/analysis/camera_outcomes.h"

#include "core/sim/run.h"

#include <array>
#include <utility>

namespace feelbench {

bool is_on_screen(const View& view, const Vec3& point) {
    constexpr double aspect = 16.0 / 9;
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    const Vec3 right = lift(right_of(heading(view.yaw)));
    const Vec3 offset = point - view.eye;
    const double half_height = glm::dot(offset, forward) * std::tan(radians(view.fov / 2));
    return std::abs(glm::dot(offset, glm::cross(right, forward))) <= half_height &&
           std::abs(glm::dot(offset, right)) <= half_height * aspect;
}

CameraOutcomes watch_camera(const Preset& preset, const World& world, const Tape& tape) {
    Preset alone = preset;
    alone.agents.clear();
    CameraOutcomes outcomes;
    double distance = 0;
    run_tape(alone, world, tape, [&](const State& state) {
        const View& view = state.camera.view;
        const double jump = std::abs(view.distance - std::exchange(distance, view.distance));
        if (state.tick == 0 || state.player.events.respawned || preset.camera.rig == Rig::first_person)
            return;
        outcomes.worst_jump = std::max(outcomes.worst_jump, jump);

        const double height = preset.character.body.capsule_height(state.player.crouched);
        const Vec3& feet = state.player.position;
        const std::array head_waist_shins{feet + up * (0.9 * height), feet + up * (0.5 * height),
                                          feet + up * (0.1 * height)};
        const auto hidden = [&](const Vec3& point) { return world.cast(point, view.eye, 0, state.time).has_value(); };
        if (hidden(head_waist_shins[0]) && hidden(head_waist_shins[1]))
            outcomes.time_occluded += preset.dt();
        if (std::ranges::none_of(head_waist_shins, [&](const Vec3& point) { return is_on_screen(view, point); }))
            outcomes.time_off_screen += preset.dt();
    });
    return outcomes;
}

} // namespace feelbench
