#include "core/analysis/move_outcomes.h"

#include "core/analysis/running.h"

namespace feelbench {
namespace {

constexpr double far_away = 1000;

/// The box between two corners, which are measured from the feet.
Solid box_between(const Trial& trial, const Vec3& low, const Vec3& high) {
    return {.center = trial.body().position + (low + high) / 2.0, .size = high - low};
}

Solid floor_below(const Trial& trial, double drop = 0) {
    return box_between(trial, {-far_away, -drop - 1, -far_away}, {far_away, -drop, far_away});
}

double reach_of_body(const Trial& trial) {
    return trial.params().body.radius + trial.params().body.skin + 1e-3;
}

/// It touches the body's front.
Solid wall_ahead(const Trial& trial, double top) {
    return box_between(trial, {-far_away, -far_away, -far_away}, {far_away, top, -reach_of_body(trial)});
}

Volume volume_of(VolumeKind kind, const Solid& box) {
    return {.kind = kind, .center = box.center, .size = box.size};
}

/// Holds an input until `done`, and returns whether that came in time.
bool hold_until(Trial& trial, const Input& input, const std::function<bool()>& done) {
    while (!done() && !trial.timed_out())
        trial.tick(input);
    return !trial.timed_out();
}

/// Holds an input until a move has begun and ended. The origin is left where it began.
bool play_through(Trial& trial, const Input& input, const Move& move) {
    constexpr double longest_wait = 3;
    trial.reset_origin();
    for (double waited = 0; !trial.body().is_in(move); waited += trial.dt()) {
        if (waited > longest_wait)
            return false;
        trial.reset_origin();
        trial.tick(input);
    }
    return hold_until(trial, input, [&] { return !trial.body().is_in(move); });
}

/// High above a floor, with the stick at rest until it has fallen this long.
Trial falling(const Trial& from, std::vector<Solid> solids, double seconds) {
    Trial trial = from;
    solids.push_back(floor_below(trial, far_away));
    trial.replace_level(std::move(solids));
    trial.reset_origin();
    hold_until(trial, {}, [&] { return trial.time() >= seconds - 1e-9; });
    trial.reset_origin();
    return trial;
}

/// At rest in deep water, whose surface is where the ground was.
Trial afloat(const Trial& standing) {
    Trial trial = standing;
    const Solid water = box_between(trial, Vec3(-far_away), {far_away, 0, far_away});
    trial.replace_level({floor_below(trial, far_away)}, {volume_of(VolumeKind::water, water)});
    hold_until(trial, {}, [&] { return trial.body().is_in(swim_move) && glm::length(trial.body().velocity) < 1e-3; });
    return trial;
}

} // namespace

double play_mantle(const Trial& standing) {
    Trial trial = falling(standing, {wall_ahead(standing, standing.params().mantle.reach * 0.9)}, 0);
    return play_through(trial, stick_forward, mantle_move) && trial.height() > 0 ? trial.time() : not_measured;
}

double play_wall_slide(const Trial& standing) {
    Trial trial = falling(standing, {wall_ahead(standing, far_away)}, 0.5);
    hold_until(trial, stick_forward, [&] { return trial.time() >= 1 - 1e-9; });
    return trial.body().is_in(wall_slide_move) ? -trial.height() : not_measured;
}

Vec2 play_wall_jump(const Trial& standing) {
    Trial trial =
        falling(standing, {wall_ahead(standing, far_away)}, std::min(standing.params().jump.coyote_time, 1.0) + 0.1);
    Vec2 before(0);
    double top = 0;
    do {
        before = {-trial.ahead(), trial.height()};
        top = std::max(top, before.y);
        trial.tick({.jump = true});
    } while (trial.height() > 0 && !trial.timed_out());
    if (trial.timed_out() || top == 0)
        return Vec2(trial.timed_out() ? not_measured : 0);
    return {std::lerp(before.x, -trial.ahead(), before.y / (before.y - trial.height())), top};
}

double play_wall_run(const Trial& running) {
    Trial trial = running;
    const Solid wall = box_between(trial, {reach_of_body(trial), -far_away, -far_away}, Vec3(far_away));
    trial.replace_level({floor_below(trial), wall});
    const Input jumping{.move = {0, 1}, .jump = true, .run = true};
    return play_through(trial, jumping, wall_run_move) ? trial.ahead() : not_measured;
}

double play_glide(const Trial& moving) {
    Trial trial = falling(moving, {}, 0);
    for (bool down = true; !trial.body().memory.glide.asked && !trial.timed_out(); down = !down)
        trial.tick({.move = {0, 1}, .jump = down});
    const Input gliding{.move = {0, 1}, .jump = true};
    hold_until(trial, gliding,
               [&] { return trial.body().is_in(glide_move) && glm::length(trial.body().acceleration) < 1e-6; });
    const double sinking = -trial.body().velocity.y;
    return trial.timed_out() || sinking <= 0 ? not_measured : trial.forward_speed() / sinking;
}

double play_skid(const Trial& running) {
    Trial trial = running;
    double furthest = 0;
    bool skidded = false;
    hold_until(trial, {.move = {0, -1}, .run = true}, [&] {
        furthest = std::max(furthest, trial.ahead());
        skidded = skidded || trial.body().is_in(skid_move);
        return trial.forward_speed() <= 0;
    });
    return skidded && !trial.timed_out() ? furthest : not_measured;
}

double play_ground_slide(const Trial& running) {
    Trial trial = running;
    const Input crouching{.move = {0, 1}, .run = true, .crouch = true};
    return play_through(trial, crouching, ground_slide_move) ? trial.ahead() : not_measured;
}

double play_swim(const Trial& standing) {
    Trial trial = afloat(standing);
    trial.hold_until_steady(stick_forward);
    return trial.body().is_in(swim_move) ? trial.forward_speed() : not_measured;
}

double play_water_jump(const Trial& standing) {
    Trial trial = afloat(standing);
    trial.tick({.jump = true});
    const bool peaked = hold_until(trial, {.jump = true}, [&] { return trial.body().velocity.y <= 0; });
    return peaked ? std::max(trial.height(), 0.0) : not_measured;
}

double play_ladder(const Trial& standing) {
    constexpr double top = 5;
    Trial trial = standing;
    trial.replace_level(
        {floor_below(trial), wall_ahead(trial, top)},
        {volume_of(VolumeKind::ladder, box_between(trial, {-1, 0, -reach_of_body(trial)}, {1, top, 0}))});
    const bool arrived =
        hold_until(trial, stick_forward, [&] { return trial.grounded() && trial.height() > top - 0.1; });
    return arrived ? trial.time() : not_measured;
}

double play_dodge(const Trial& standing) {
    Trial trial = standing;
    const bool bursts = trial.params().dash.mode == DashMode::burst;
    return bursts && play_through(trial, {.dash = true}, dash_move) ? trial.time() - trial.dt() : 0;
}

} // namespace feelbench
