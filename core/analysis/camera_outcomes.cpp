#include "core/analysis/camera_outcomes.h"

#include "core/kernel/player.h"
#include "core/runs/run.h"

#include <deque>
#include <utility>

namespace feelbench {
namespace {

/// Whether any of a sphere is inside all four sides of the view, on a 16:9 screen.
bool is_on_screen(const View& view, const Vec3& centre, double radius) {
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    const Vec3 right = to_3d(right_of(heading(view.yaw)));
    const Vec3 offset = centre - view.eye;
    const auto within = [&](const Vec3& across, double slope) {
        return std::abs(glm::dot(offset, across)) <= glm::dot(offset, forward) * slope + radius * std::hypot(1, slope);
    };
    const double slope = std::tan(radians(view.fov / 2));
    return within(glm::cross(right, forward), slope) && within(right, slope * picture_aspect);
}

/// Watches a run tick by tick.
class CameraWitness {
public:
    CameraWitness(const Preset& preset, const World& world) : preset_(preset), world_(world), dt_(preset.dt()) {}

    void see(const State& state) {
        if (state.player.events.respawned)
            views_.clear();
        views_.push_back(state.camera.view);
        if (views_.size() > std::max<std::size_t>(4, std::lround(turn_window / dt_) + 1))
            views_.pop_front();
        if (views_.size() < 2)
            return;
        watch_motion(state);
        if (row_of(state.camera.rig).outside)
            watch_character(state);
    }

    CameraOutcomes outcomes() && {
        outcomes_.jerk = std::sqrt(squared_jerk_ / std::max(jerk_count_, 1));
        return std::move(outcomes_);
    }

private:
    static constexpr double turn_window = 0.1;

    void note(CameraFault::Kind kind, std::string_view cause, const State& state) {
        constexpr double same_moment = 0.1;
        std::vector<CameraFault>& faults = outcomes_.faults;
        const auto last =
            std::find_if(faults.rbegin(), faults.rend(), [&](const CameraFault& one) { return one.kind == kind; });
        if (last != faults.rend() && state.time - dt_ - last->end < same_moment)
            last->end = state.time;
        else
            faults.push_back({kind, state.time - dt_, state.time, state.player.position, cause});
    }

    void watch_motion(const State& state) {
        constexpr double pop_metres = 0.6;
        constexpr double whip_speed = 540;
        const auto ago = [&](std::size_t ticks) -> const View& { return views_[views_.size() - 1 - ticks]; };
        const double jump = std::abs(ago(0).distance - ago(1).distance);
        outcomes_.largest_pop = std::max(outcomes_.largest_pop, jump);
        if (jump > pop_metres * std::max(60 * dt_, 1.0))
            note(CameraFault::Kind::pop, "the camera jumps in or out", state);
        const std::size_t ticks = std::clamp<std::size_t>(std::lround(turn_window / dt_), 1, views_.size() - 1);
        double turned = 0;
        for (std::size_t tick = 0; tick < ticks; ++tick)
            turned +=
                std::hypot(wrap_degrees(ago(tick).yaw - ago(tick + 1).yaw), ago(tick).pitch - ago(tick + 1).pitch);
        const double speed = turned / (static_cast<double>(ticks) * dt_);
        outcomes_.fastest_turn = std::max(outcomes_.fastest_turn, speed);
        if (speed > whip_speed && !state.camera.look.is_in_hand())
            note(CameraFault::Kind::whip, "the view whips round by itself", state);
        if (views_.size() < 4)
            return;
        const Vec3 jerk = (ago(0).eye - ago(3).eye + 3.0 * (ago(2).eye - ago(1).eye)) / (dt_ * dt_ * dt_);
        squared_jerk_ += glm::dot(jerk, jerk);
        ++jerk_count_;
    }

    void watch_character(const State& state) {
        constexpr double too_near = 0.7;
        const View& view = state.camera.view;
        const BodyParams body = live_params(preset_, state.player)->body;
        const double height = body.capsule_height(state.player.crouched);
        const auto at = [&](double rise) { return state.player.position + up * rise; };
        const auto hidden = [&](double rise) { return world_.cast(at(rise), view.eye, 0, state.time).has_value(); };
        const auto shown = [&](double rise) { return is_on_screen(view, at(rise), body.radius); };
        const bool occluded = hidden(0.9 * height) && hidden(height / 2);
        const bool off_screen = !shown(height - body.radius) && !shown(height / 2) && !shown(body.radius);
        outcomes_.time_occluded += occluded ? dt_ : 0;
        outcomes_.time_off_screen += off_screen ? dt_ : 0;
        const std::string_view cause = off_screen ? "the character is off the screen"
                                       : glm::distance(view.eye, at(0.7 * height)) < too_near
                                           ? "the camera is too near to show the character"
                                       : view.opacity < 0.5            ? "the character is faded"
                                       : occluded && view.occluder < 0 ? "the level hides the character"
                                                                       : "";
        if (cause.empty())
            return;
        outcomes_.time_lost += dt_;
        note(CameraFault::Kind::lost, cause, state);
    }

    const Preset& preset_;
    const World& world_;
    double dt_;
    std::deque<View> views_; ///< the last few
    double squared_jerk_ = 0;
    int jerk_count_ = 0;
    CameraOutcomes outcomes_;
};

} // namespace

CameraOutcomes measure_camera(const Preset& preset, const World& world, const Tape& tape) {
    Preset played = preset;
    // Agents matter to the camera only as targets.
    if (std::ranges::none_of(tape.rows, [](const Tape::Row& row) { return row.input.lock; }))
        played.agents.clear();
    CameraWitness witness(played, world);
    run_tape(played, world, tape, [&](const State& state) { witness.see(state); });
    return std::move(witness).outcomes();
}

} // namespace feelbench
