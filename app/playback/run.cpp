#include "app/playback/run.h"

#include "core/levels/navigation_cache.h"
#include "core/runs/run.h"

namespace feelbench {
namespace {

Moment start_moment(const RunSetup& setup, Scratch& scratch) {
    Moment moment;
    moment.report.agent = setup.agent;
    moment.previous = moment.current = start_state(setup.preset, *setup.world, scratch, &moment.report);
    return moment;
}

void tick_moment(const RunSetup& setup, const Input& input, Moment& moment, Scratch& scratch) {
    moment.previous = moment.current;
    moment.report.agent = setup.agent;
    step(setup.preset, *setup.world, input, moment.current, scratch, &moment.report);
}

Watched watched_in(const RunSetup& setup) {
    return {std::max(setup.agent, 0), setup.figure.get()};
}

void remember_moment(Run& run) {
    const State& state = run.moment.current;
    if (run.history.empty() || state.time > run.history.samples().back().time) {
        run.history.append(state, watched_in(run.setup));
        run.keyframes.offer(state);
    }
}

} // namespace

bool RunSetup::is_baked() const {
    return world->navigation().is_baked(preset);
}

bool RunSetup::bake(const KeepGoing& keep_going) const {
    return world->navigation().bake(preset, keep_going);
}

void Run::tick(const Input& input, Scratch& scratch) {
    scratch.takes_outdated_navigation = stale;
    tick_moment(setup, input, moment, scratch);
    remember_moment(*this);
}

void Run::take_tick(State next, Report report) {
    moment.previous = std::exchange(moment.current, std::move(next));
    moment.report = std::move(report);
    remember_moment(*this);
}

void Run::cut() {
    history.drop_after(moment.current.time);
    keyframes.drop_after(moment.current.time);
}

double keyframe_limit(const RunSetup& setup, double time) {
    return time - setup.preset.dt() / 2;
}

std::optional<Moment> run_until(const RunSetup& setup, const Tape& take, const State* keyframe, double time,
                                const KeepGoing& keep_going) {
    Scratch scratch;
    Moment moment = keyframe ? Moment{.current = *keyframe} : start_moment(setup, scratch);
    State& state = moment.current;
    const double limit = keyframe_limit(setup, time);
    while (state.time < limit) {
        if (!keep_going() || !setup.bake(keep_going))
            return std::nullopt;
        // Only the last tick is seen, so the others need neither a report nor a copy.
        if (state.time + 1.5 * setup.preset.dt() < limit)
            step(setup.preset, *setup.world, next_input(take, setup.preset, state), state, scratch);
        else
            tick_moment(setup, next_input(take, setup.preset, state), moment, scratch);
    }
    return moment;
}

std::optional<Run> run_take(const RunSetup& setup, const Tape& take, double time, const KeepGoing& keep_going) {
    Run run{.setup = setup, .stale = false};
    Scratch scratch;
    State state = start_state(setup.preset, *setup.world, scratch);
    run.history.append(state, watched_in(setup));
    for (const std::int64_t ticks = take.tick_count(setup.preset.tick_rate); state.tick < ticks;) {
        if (!keep_going() || (state.tick == 0 && !setup.bake(keep_going)))
            return std::nullopt;
        step(setup.preset, *setup.world, next_input(take, setup.preset, state), state, scratch);
        run.history.append(state, watched_in(setup));
        run.keyframes.offer(state);
    }
    const double within = std::min(time, state.time);
    const auto keyframe = run.keyframes.before(keyframe_limit(setup, within));
    std::optional<Moment> moment = run_until(setup, take, keyframe.get(), within, keep_going);
    if (!moment)
        return std::nullopt;
    run.moment = std::move(*moment);
    return run;
}

} // namespace feelbench
