#include "core/analysis/flight.h"

#include <optional>

namespace feelbench {
namespace {

double height_gained(const JumpParams& jump, double upward_speed) {
    return square(std::max(upward_speed, 0.0)) / (2 * std::max(jump.gravity, 1e-3));
}

/// Until the feet come down to `rise` above where they are, if they get that high.
std::optional<double> seconds_to_land(const JumpParams& jump, double upward_speed, double rise) {
    const double drop = height_gained(jump, upward_speed) - rise;
    if (drop < 0)
        return std::nullopt;
    const double pull = std::max(jump.gravity * jump.fall_gravity, 1e-3);
    const double falling = std::max(-upward_speed, 0.0);
    return std::max(upward_speed, 0.0) / std::max(jump.gravity, 1e-3) +
           (std::sqrt(square(falling) + 2 * pull * drop) - falling) / pull;
}

/// A button that is down has to come up for a tick before it can press again.
bool press_again(bool is_down) {
    return !is_down;
}

} // namespace

Vec2 push_for_velocity(const Character& body, const Vec2& wanted, double top_speed, double lag_ticks) {
    // An error is pushed against harder, but for the part that the next few ticks close anyway.
    const auto correction = [&](const Vec2& error) {
        return (error - clamp_length(error, 3 * top_speed / std::max(lag_ticks, 1.0))) * std::min(lag_ticks / 5, 4.0);
    };
    const Vec2 own = flat(body.motion.velocity);
    if (glm::length(wanted) < top_speed)
        return clamp_length((wanted + correction(wanted - own)) / top_speed, 1);
    // Speed beyond the top is kept, and only the drift to the side is corrected.
    const Vec2 ahead = unit_or(wanted);
    return unit_or(ahead * top_speed + clamp_length(correction(ahead * glm::dot(own, ahead) - own), top_speed));
}

double full_speed(const CharacterParams& params, bool run) {
    const double speed = run ? params.move.run_speed : params.move.walk_speed;
    return std::max(speed * (run && params.dash.mode == DashMode::held ? params.dash.multiplier : 1), 1e-3);
}

int boost_ticks(const CharacterParams& params, const Technique& technique, double dt) {
    const double coyote = std::min(params.jump.coyote_time, 0.2);
    if (technique.boost == Technique::Boost::dash)
        return static_cast<int>(std::ceil(params.dash.startup / dt) + std::min(coyote, params.dash.duration / 2) / dt);
    return technique.boost == Technique::Boost::slide ? static_cast<int>(coyote / dt) + 1 : 0;
}

int Flight::air_jumps_left(const CharacterParams& params, const Character& body) const {
    return technique_.air_jumps ? std::max(params.jump.air_jumps - body.motion.jump.air_jumps_used, 0) : 0;
}

bool Flight::is_lost(const CharacterParams& params, const Character& body, double height) const {
    if (body.velocity.y >= 0 || body.ground.grounded || body.held >= 0 || body.is_in(swim_move))
        return false;
    const double regained =
        air_jumps_left(params, body) * height_gained(params.jump, params.jump.speed * params.jump.air_jump_scale) +
        (technique_.walls == Technique::Walls::none ? 0 : 2 * height_gained(params.jump, params.wall_jump.up_speed));
    const double caught = params.mantle.enabled ? params.mantle.reach : params.body.step_height;
    return body.position.y + 1.2 * regained + caught + params.body.radius + 0.1 < height;
}

Intent Flight::next(const CharacterParams& params, const Character& body, const Vec3& target) {
    const Vec2 offset = flat(target - body.position);
    const Vec2 toward = unit_or(offset, last_push_);
    Intent intent{.push =
                      push_for_velocity(body, toward * largest_value, full_speed(params, technique_.run), lag_ticks_),
                  .facing = glm::length(offset) > 1 ? toward : Vec2(0),
                  .run = technique_.run,
                  .dash = technique_.run && params.dash.mode == DashMode::held};
    const int until_jump = boost_ticks(params, technique_, dt_) - tick_;
    if (until_jump >= 0) {
        intent.dash = intent.dash || (technique_.boost == Technique::Boost::dash && tick_ == 0);
        intent.crouch = technique_.boost == Technique::Boost::slide && until_jump > 0;
        intent.jump = until_jump == 0 && technique_.press != Technique::Press::none;
        holds_jump_ = technique_.press == Technique::Press::held;
    } else if (body.is_in(climb_move)) {
        intent.push = -body.memory.climb.normal;
    } else if (body.is_in(mantle_move)) {
        intent.push = unit_or(last_push_);
    } else if (body.is_in(swim_move)) {
        intent.crouch = technique_.dive && glm::length(offset) > 0.5;
    } else if (!body.ground.grounded) {
        intent = fly(params, body, target, intent);
    }
    ++tick_;
    last_push_ = intent.push == Vec2(0) ? last_push_ : intent.push;
    return intent;
}

/// Returns whether a wall has the jump button.
bool Flight::use_walls(const CharacterParams& params, const Character& body, const Vec3& target, Intent& intent) {
    const Vec2 offset = flat(target - body.position);
    if (body.is_in(wall_run_move)) {
        const Vec2 tangent = right_of(body.memory.wall_run.normal);
        intent.push = glm::dot(tangent, offset) < 0 ? -tangent : tangent;
        const bool leaves =
            body.memory.wall_run.time_left < 3 * dt_ || body.held < 0 || glm::length(offset) < 0.45 * body.speed();
        intent.jump = leaves && press_again(body.input.jump);
        holds_jump_ = true;
        wall_ = Vec2(0);
        return true;
    }
    if (technique_.walls == Technique::Walls::run && wall_ != Vec2(0)) {
        const Vec2 tangent = right_of(wall_);
        intent.push = unit_or((glm::dot(tangent, offset) < 0 ? -tangent : tangent) - wall_ * 0.5);
    }
    const double short_by = target.y - body.position.y - height_gained(params.jump, body.velocity.y);
    if (short_by <= 0 || (technique_.walls != Technique::Walls::kick && technique_.walls != Technique::Walls::shaft))
        return false;
    const JumpState& jump = body.motion.jump;
    if (technique_.walls == Technique::Walls::shaft && glm::dot(jump.last_wall, offset) < 0)
        intent.push = jump.last_wall;
    const WallJumpMemory& wall = body.memory.wall_jump;
    const bool is_spent = !params.wall_jump.same_wall && glm::dot(wall.normal, jump.last_wall) > 0.7;
    if (wall.wall_left <= 0 || is_spent || body.velocity.y > 0)
        return false;
    intent.jump = press_again(body.input.jump);
    holds_jump_ = true;
    return true;
}

Intent Flight::fly(const CharacterParams& params, const Character& body, const Vec3& target, Intent intent) {
    const JumpParams& jump = params.jump;
    const Vec2 offset = flat(target - body.position);
    const double distance = glm::length(offset);
    const int jumps_left = air_jumps_left(params, body);
    const std::optional<double> landing = seconds_to_land(jump, body.velocity.y, target.y - body.position.y);
    // Before an air jump it holds back, so as not to fly in under what it should land on.
    const double climbing = (std::max(body.velocity.y, 0.0) + jump.speed) / std::max(jump.gravity, 1e-3);
    const bool holds_back = jumps_left > 0 && technique_.walls == Technique::Walls::none;
    seconds_left_ = landing.value_or(holds_back ? climbing : 0);
    const Vec2 wanted = offset / std::max(seconds_left_, dt_);
    const double top_speed = full_speed(params, technique_.run);
    intent.push = push_for_velocity(body, wanted - body.carried - body.knockback, top_speed, lag_ticks_);
    intent.jump = holds_jump_;
    // Pulling back at once would catch the ledge that it has just stepped off.
    if (technique_.press == Technique::Press::none && params.mantle.enabled && tick_ * dt_ < 0.5 &&
        glm::dot(intent.push, last_push_) < 0)
        intent.push = Vec2(0);

    const bool falls_short =
        !landing || glm::length(wanted) > glm::dot(flat(body.velocity), unit_or(offset)) + 0.1 * top_speed;
    const bool gliding = body.memory.glide.asked;
    if (use_walls(params, body, target, intent))
        return intent;
    if (!falls_short || distance < 0.1) {
        intent.jump = intent.jump && !gliding;
        if (landing)
            return intent;
    }
    const bool is_due = body.velocity.y <= -technique_.fall_speed;
    const DashMemory& dash = body.memory.dash;
    // A dash would pass a near target, unless it is the wall below that is to be reached without losing height.
    const bool has_room = distance > 0.7 * params.dash.speed * params.dash.duration ||
                          (!landing && technique_.walls == Technique::Walls::kick);
    const bool can_dash = technique_.air_dash && dash.cooldown_left < 1e-6 && has_room;
    if (can_dash && (is_due || gliding)) {
        intent.dash = press_again(body.input.dash);
    } else if (dash.active && params.dash.mode == DashMode::burst) {
        return intent;
    } else if (jumps_left > 0 ? is_due : technique_.glide && !gliding && body.velocity.y <= 0) {
        intent.jump = press_again(body.input.jump);
        holds_jump_ = true;
    }
    return intent;
}

} // namespace feelbench
