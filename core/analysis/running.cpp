#include "core/analysis/running.h"

namespace feelbench {
namespace {

constexpr double standstill = 1e-3;

/// When `values`, one a tick, first rise to `level`.
double time_of_rising_to(const std::vector<double>& values, double level, double dt) {
    const auto reached = std::ranges::find_if(values, [&](double value) { return value >= level; });
    if (reached == values.end())
        return not_measured;
    if (reached == values.begin())
        return 0;
    const double overshoot = (*reached - level) / (*reached - *std::prev(reached));
    return (static_cast<double>(reached - values.begin()) - overshoot) * dt;
}

/// Settles on `input`, and returns the forward speed, times `sign`, before and after each tick.
std::vector<double> speeds_until_steady(Trial& trial, const Input& input, double sign) {
    std::vector speeds{sign * trial.forward_speed()};
    trial.hold_until_steady(input, [&] { speeds.push_back(sign * trial.forward_speed()); });
    return speeds;
}

} // namespace

RunUp play_run_up(const Trial& standing, const Input& input) {
    RunUp run{standing};
    const std::vector<double> speeds = speeds_until_steady(run.moving, input, 1);
    run.moving.reset_origin();
    if (!run.moving.timed_out()) {
        run.top_speed = speeds.back();
        run.time_to_90 = time_of_rising_to(speeds, 0.9 * run.top_speed, standing.dt());
    }
    return run;
}

Stopping play_stop(const Trial& moving) {
    Trial trial = moving;
    const std::vector<double> speeds = speeds_until_steady(trial, {}, -1);
    if (trial.body().speed() > standstill || moving.timed_out())
        return {};
    return {trial.ahead(), time_of_rising_to(speeds, 0.01 * speeds.front(), trial.dt())};
}

double play_reversal(const Trial& moving) {
    Trial trial = moving;
    const std::vector<double> speeds = speeds_until_steady(trial, {.move = {0, -1}}, -1);
    return speeds.back() > standstill ? time_of_rising_to(speeds, 0.9 * speeds.back(), trial.dt()) : not_measured;
}

double play_turn(const Trial& moving) {
    Trial trial = moving;
    const bool steers_while_driving = trial.params().move.controls == Controls::tank;
    double furthest = 0;
    while (trial.forward_speed() > standstill && !trial.timed_out()) {
        trial.tick({.move = {1, steers_while_driving ? 1 : 0}});
        furthest = std::max(furthest, trial.ahead());
    }
    return trial.timed_out() ? not_measured : furthest;
}

double play_dash(const Trial& moving) {
    Trial trial = moving;
    const DashParams& dash = trial.params().dash;
    if (dash.mode == DashMode::off)
        return 0;
    const double duration = dash.mode == DashMode::burst ? dash.startup + dash.duration : 1;
    double covered = 0;
    while (trial.time() < duration - 1e-9 && !trial.timed_out()) {
        const double share = std::min((duration - trial.time()) / trial.dt(), 1.0);
        const double before = trial.ahead();
        trial.tick({.move = {0, 1}, .dash = true});
        // What follows the dash within its last tick is at the speed that the tick ends with.
        covered += trial.ahead() - before - (1 - share) * trial.dt() * trial.forward_speed();
    }
    return trial.timed_out() ? not_measured : covered;
}

} // namespace feelbench
