#include "core/analysis/reach/driver.h"

#include "core/analysis/running.h"
#include "core/io/round_numbers.h"
#include "core/kernel/player.h"

namespace feelbench {
namespace {

constexpr int stick_decimals = 3; // so that a tape is easy to read

/// The stick's travel that the dead zone and the curve turn into this share of the top speed.
double travel_for(const StickParams& stick, double share) {
    if (share < (stick.digital ? 0.3 : 0.004))
        return 0;
    return std::lerp(stick.dead_zone, 1.0, stick.curve == 1 ? share : std::pow(share, 1 / stick.curve));
}

} // namespace

Handling::Handling(const Preset& preset) {
    const RunUp walk = play_run_up(Trial(preset), stick_forward);
    const Stopping stop = play_stop(walk.moving);
    lag = std::fmin(std::fmax(walk.time_to_90, stop.time / 2), 3);
    lag_ticks = lag / preset.dt();
    // Pulling the stick back brakes too.
    braking = std::fmax(std::fmin(walk.top_speed / std::max(lag, 1e-3), 200), 0.2);
}

Driver::Driver(const Preset& preset, const World& world, const Handling& handling)
    : preset_(&preset), world_(&world), handling_(&handling), scratch_(std::make_shared<Scratch>()),
      state_(start_state(preset, world, *scratch_)) {}

Modified<CharacterParams> Driver::params() const {
    return live_params(*preset_, body());
}

void Driver::teleport(const Vec3& feet, double yaw, double time) {
    state_.tick = ticks_in(time);
    state_.time = static_cast<double>(state_.tick) / preset_->tick_rate;
    state_.input = {};
    const Scene scene{*world_, state_.time};
    Nearby nearby;
    state_.player = start_player(*preset_, scene, feet, yaw, nearby);
    state_.camera = start_following(*preset_, {*preset_, state_.player}, scene);
}

double Driver::turn_left(const Vec2& direction) const {
    if (params()->move.controls == Controls::tank)
        return shortest_turn(body().yaw(), yaw_of(direction));
    return row_of(preset_->camera.rig).turns ? shortest_turn(state_.camera.look.yaw.value, yaw_of(direction)) : 0;
}

Input Driver::input_for(const Intent& intent) const {
    const Modified<CharacterParams> character = params();
    const MoveParams& move = character->move;
    Input input{.jump = intent.jump, .run = intent.run, .dash = intent.dash, .crouch = intent.crouch};
    const double share = std::min(glm::length(intent.push), 1.0);
    if (move.controls == Controls::tank) {
        const Vec2 way = intent.facing == Vec2(0) ? intent.push : intent.facing;
        const double turn = way == Vec2(0) ? 0 : turn_left(way);
        const double steering = clamp_length(-turn / std::max(4 * move.turn_speed * dt(), 1e-3), 1);
        const double ahead = std::abs(turn) < 30 ? glm::dot(intent.push, heading(body().yaw())) : 0;
        const Vec2 stick(steering, ahead);
        input.move = rounded_to(unit_or(stick) * travel_for(character->stick, std::min(glm::length(stick), 1.0)),
                                stick_decimals);
        return input;
    }
    Viewpoint view = viewpoint_of(*preset_, state_.camera);
    if (const double turn = intent.facing == Vec2(0) ? 0 : turn_left(intent.facing); std::abs(turn) > 1) {
        // A player keeps the camera behind the character, in no hurry unless it steers.
        const double rate = move.controls == Controls::mouse_turn ? 540 : 150;
        const Modified<CameraParams> camera = live_params(*preset_, state_.camera);
        const double counts = clamp_length(turn / std::max(0.1, 2 * dt()), rate) / std::max(camera->sensitivity, 1e-3);
        input.look.x = std::round(camera->invert_x ? counts : -counts) + 0.0;
        CameraState turned = state_.camera;
        steer_camera(*camera, {input.look}, dt(), turned);
        view = viewpoint_of(*preset_, turned);
    }
    const double yaw = move.controls == Controls::camera_relative ? view.forward_yaw
                       : move.along_facing                        ? body().yaw()
                                                                  : view.look_yaw;
    const Vec2 forward = heading(yaw);
    const Vec2 way = unit_or(intent.push) * travel_for(character->stick, share);
    input.move = rounded_to(Vec2(glm::dot(way, right_of(forward)), glm::dot(way, forward)), stick_decimals);
    return input;
}

void Driver::tick(const Intent& intent, Tape* tape) {
    const Input input = input_for(intent);
    if (tape && (tape->rows.empty() || tape->rows.back().input != input))
        tape->rows.push_back({state_.time, input});
    step(*preset_, *world_, input, state_, *scratch_);
}

Intent Driver::walking(const Vec2& velocity) const {
    const Modified<CharacterParams> character = params();
    const double top_speed = body().is_in(swim_move) ? std::max(character->swim.speed, 1e-3)
                             : body().crouched
                                 ? std::max(character->move.walk_speed * character->move.crouch_scale, 1e-3)
                                 : full_speed(*character, false);
    return {.push = push_for_velocity(body(), velocity, top_speed, handling_->lag_ticks)};
}

Intent Driver::stopping_at(const Vec3& point) const {
    const Vec2 offset = flat(point - body().position);
    const double distance = glm::length(offset);
    const double speed =
        std::min(std::sqrt(handling_->braking * distance), distance / std::max({0.6 * handling_->lag, 0.08, 2 * dt()}));
    return walking(unit_or(offset) * std::min(speed, 8.0));
}

} // namespace feelbench
