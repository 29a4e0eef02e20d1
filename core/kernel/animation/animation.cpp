#include "core/kernel/animation/animation.h"

namespace feelbench {
namespace {

constexpr double standing_speed = 0.3; ///< m/s
constexpr double land_seconds = 0.3;   ///< how long the land clip shows, if the body stays put
constexpr double squash_seconds = 0.3;
constexpr double full_squash_speed = 10;  ///< m/s
constexpr double settle_seconds = 0.12;   ///< the time constant of the lean and the turn to travel
constexpr double ladder_clip_speed = 1.2; ///< m/s
constexpr double most_lean = 25;          ///< degrees

Role role_for(const AnimationParams& params, const AnimationFacts& facts, double speed, const AnimationState& state) {
    const bool blends = params.style == AnimationStyle::blend;
    const bool standing = speed < standing_speed;
    const Role walk = blends ? Role::idle : Role::walk;
    const Role run = blends ? Role::idle : Role::run;
    switch (facts.mode) {
    case Mode::idle:
        return state.role == Role::land && state.role_time < land_seconds ? Role::land : Role::idle;
    case Mode::walk:
        return walk;
    case Mode::run:
        return run;
    case Mode::crouch:
        return standing ? Role::crouch : Role::sneak;
    case Mode::swim:
        return speed < 2 * standing_speed ? Role::tread : Role::swim;
    case Mode::land: // a landing clip plants both feet, which would skate under a moving body
        return standing || facts.stick == 0 ? Role::land : facts.running ? run : walk;
    default:
        return row_of(facts.mode).role;
    }
}

void fade(const AnimationParams& params, Role role, bool restart, double dt, AnimationState& state) {
    if (role != state.role || restart) {
        const bool keeps_its_place = state.in_phase && (is_gait(role) || role == Role::idle);
        if (!keeps_its_place)
            state.clocks[role] = {};
        state.role = role;
        state.role_time = 0;
    }
    state.role_time += dt;
    const float before = state.fades[role];
    if (before == 1)
        return;
    const bool quick = role == Role::jump || role == Role::land || role == Role::dash || role == Role::hang ||
                       role == Role::mantle || role == Role::skid || role == Role::ground_slide;
    const double time = quick ? params.air_fade_time : params.fade_time;
    const float after = time > dt ? std::min(1.0F, before + static_cast<float>(dt / time)) : 1;
    for (float& share : state.fades.values)
        share *= (1 - after) / (1 - before);
    state.fades[role] = after;
}

double speed_value_at(const AnimationParams& params, double speed) {
    if (speed <= params.walk_at)
        return 0.5 * speed / params.walk_at;
    return speed >= params.run_at ? 1 : 0.5 + 0.5 * (speed - params.walk_at) / (params.run_at - params.walk_at);
}

void damp_speed_value(const AnimationParams& params, const AnimationFacts& facts, double speed, double dt,
                      const WrittenLaw& law, Smoothed<double>& value) {
    const double goal = params.blend_source == BlendSource::speed ? speed_value_at(params, speed)
                                                                  : facts.stick * (facts.running ? 1 : 0.5);
    if (params.drop_on_release && facts.stick == 0)
        value = {};
    else if (std::abs(goal - value.value) + std::abs(value.rate) < 1e-4)
        value = {goal, 0};
    else
        smooth(value, goal, params.damping, dt, law);
}

/// Shares idle's weight among idle, walk and run. Returns how much of a full stride the legs then take.
double mix_gaits(AnimationState& state) {
    const auto value = static_cast<float>(std::clamp(state.speed_value.value, 0.0, 1.0));
    const float moving = std::min(2 * value, 1.0F);
    const float running = std::max(2 * value - 1, 0.0F);
    const float mixed = state.weights[Role::idle];
    state.weights[Role::idle] = mixed * (1 - moving);
    state.weights[Role::walk] += mixed * (moving - running);
    state.weights[Role::run] += mixed * running;
    return state.role == Role::idle ? std::max(moving, 0.4F) : 1;
}

/// A first-order lag that ends exactly on zero, so that a body at rest never computes with denormal numbers.
void settle(Vec2& value, const Vec2& goal, double dt) {
    value += (goal - value) * (dt / (dt + settle_seconds));
    if (glm::dot(value, value) < 1e-12)
        value = Vec2(0);
}

void squash_on_landing(const AnimationParams& params, const AnimationFacts& facts, double dt, AnimationState& state) {
    if (facts.events.landed) {
        state.landed_time = 0;
        state.landed_force = std::min(std::abs(facts.landing_speed) / full_squash_speed, 1.0);
    }
    state.landed_time = std::min(state.landed_time + dt, squash_seconds);
    // t (1 - t)³ is deepest a quarter of the way through, where it is 27 / 256.
    const double t = state.landed_time / squash_seconds;
    state.squash = params.squash * state.landed_force * t * (1 - t) * square(1 - t) * (256.0 / 27);
}

double turn_to_travel(const Vec2& travel, double yaw) {
    const Vec2 forward = heading(yaw);
    // Folding backward travel forward keeps the angle from leaping as it passes behind.
    const double angle = portable::atan2(-glm::dot(travel, right_of(forward)), std::abs(glm::dot(travel, forward)));
    return degrees(angle) * std::min(glm::length(travel), 1.0);
}

} // namespace

double model_yaw(const AnimationState& state, double yaw) {
    return yaw + turn_to_travel(state.travel, yaw);
}

void advance_clocks(AnimationState& state, double seconds) {
    double gaits = 0;
    for (const Role role : {Role::walk, Role::run, Role::back, Role::sneak})
        gaits += state.weights[role];
#pragma GCC unroll 32
    for (const Role role : all_roles) {
        if (state.weights[role] == 0)
            continue;
        ClipClock& clock = state.clocks[role];
        if (is_gait(role)) {
            const double played = state.in_phase ? seconds * state.weights[role] / gaits : seconds;
            clock.seconds += state.gait_rate.seconds * played;
            clock.metres += state.gait_rate.metres * played;
        } else {
            clock.seconds += state.rate * seconds;
        }
    }
}

void step_animation(const AnimationParams& params, const AnimationFacts& facts, double dt, AnimationState& state,
                    const WrittenLaw& law) {
    const double speed = glm::length(facts.velocity);
    state.in_phase = params.style == AnimationStyle::blend;
    fade(params, role_for(params, facts, speed, state), facts.events.jumped, dt, state);
    state.weights = state.fades;
    double stride = 1;
    if (state.in_phase) {
        damp_speed_value(params, facts, speed, dt, law, state.speed_value);
        stride = mix_gaits(state);
    }
    const double rate = params.playback_rate;
    state.rate = facts.mode == Mode::climb ? rate * facts.climbing_speed / ladder_clip_speed : rate;
    state.gait_rate = {rate * (1 - params.follow_speed), rate * params.follow_speed * speed / stride};
    if (facts.mode == Mode::mantle)
        state.rate = (mantle_clip_seconds * facts.mantle_progress - state.clocks[Role::mantle].seconds) / dt;
    advance_clocks(state, dt);

    const bool turns = params.turn_to_travel && facts.strafes;
    settle(state.travel, turns ? facts.velocity * (facts.mode == Mode::back ? -1.0 : 1.0) : Vec2(0), dt);
    settle(state.lean, (facts.velocity - state.velocity) * (facts.holds_on ? 0 : params.lean / dt) + facts.tilt, dt);
    if (glm::dot(state.lean, state.lean) > square(most_lean))
        state.lean = clamp_length(state.lean, most_lean);
    state.velocity = facts.velocity;
    squash_on_landing(params, facts, dt, state);
}

AnimationState between(const AnimationState& before, const AnimationState& after, double share, double dt) {
    AnimationState state = after;
    advance_clocks(state, (share - 1) * dt);
    for (const Role role : all_roles)
        state.weights[role] = portable::lerp(before.weights[role], after.weights[role], static_cast<float>(share));
    state.travel = glm::mix(before.travel, after.travel, share);
    state.lean = glm::mix(before.lean, after.lean, share);
    state.squash = portable::lerp(before.squash, after.squash, share);
    return state;
}

AnimationState walking_state(const AnimationParams& params, double speed, double travelled, double time) {
    AnimationState state{.in_phase = true, .speed_value = {speed_value_at(params, speed)}};
    mix_gaits(state);
    state.clocks[Role::idle].seconds = time;
    // The shares of past ticks are not known, and the present ones would make the phase leap as they change.
    state.clocks[Role::walk].metres = 0.25 * travelled;
    state.clocks[Role::run].metres = 0.75 * travelled;
    return state;
}

} // namespace feelbench
