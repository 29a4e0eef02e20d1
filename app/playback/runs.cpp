#include "app/playback/runs.h"

#include "core/kernel/math/clock.h"
#include "core/levels/navigation_cache.h"
#include "core/runs/run.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace feelbench {
namespace {

/// How long the window may be held up before the work is handed to the worker.
constexpr int patience_ms = 25;
/// How long outdated work may go on. Letting it finish keeps the graphs moving during a drag.
constexpr int worker_patience_ms = 600;
/// Longer than the short rows of Tape::tick_input().
constexpr double input_settling_seconds = 0.07;
/// A crowd of at least this many, whose ticks take at least this long, is stepped on a worker.
constexpr std::size_t big_crowd = 500;
constexpr double slow_tick_ms = 6;
/// How long a worker may run such ticks before it hands them over.
constexpr double ticking_ms = 50;
/// Times that are this close are the same tick.
constexpr double same_time = 2e-6;

void change_setup(Run& run, const RunSetup& setup) {
    if (run.setup == setup)
        return;
    if (run.setup.agent != setup.agent)
        run.history.forget_agent();
    setup.world->navigation().inherit(run.setup.world->navigation(), setup.preset);
    run.setup = setup;
    run.stale = true;
}

double milliseconds_on(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

/// Some ticks of one run, which a worker can work out by itself.
struct Stretch {
    Stretch(const Run& run, const Tape& take, int count)
        : setup(run.setup), stale(run.stale), states{run.moment.current}, report{run.setup.agent} {
        double time = states.front().time;
        for (Input input = states.front().input; std::ssize(inputs) < count;
             time = time_after(time, setup.preset.tick_rate))
            input = inputs.emplace_back(take.tick_input(time, setup.preset.dt(), input));
    }

    void play(Scratch& scratch, const JobControl& control) {
        scratch.takes_outdated_navigation = stale;
        states.reserve(inputs.size());
        for (std::size_t tick = 0; tick < inputs.size() && !control.cancelled(); ++tick) {
            if (tick > 0)
                states.push_back(states.back());
            step(setup.preset, *setup.world, inputs[tick], states.back(), scratch, &report);
        }
    }

    RunSetup setup;
    bool stale = false;
    std::vector<Input> inputs;
    std::vector<State> states; ///< the one before the first tick, and once played, the one after each
    Report report;             ///< of the last tick
};

} // namespace

/// All that a worker needs to move one run.
struct Runs::Request {
    RunSetup setup;
    bool whole = false;
    std::shared_ptr<const State> keyframe;
};

struct Runs::Result {
    Run run; ///< with its moment alone, unless `whole`
    bool whole = false;
};

Runs::Runs(const RunSetup& setup, const Tape& take) : take_(take), main_(*run_take(setup, {}, 0, [] { return true; })) {
    connect(&worker_, &Job::running_changed, this, &Runs::busy_changed);
    connect(&next_request_, &QTimer::timeout, this, &Runs::send_to_worker);
    connect(&worker_, &Job::failed, this, &Runs::failed);
    connect(&ticker_, &Job::failed, this, &Runs::failed);
    connect(&baker_, &Job::running_changed, this, &Runs::baking_changed);
    connect(&baker_, &Job::failed, this, &Runs::failed);
}

void Runs::set_setup(const RunSetup& setup) {
    change_setup(main_, setup);
}

void Runs::bake() {
    std::vector<RunSetup> setups{main_.setup};
    if (ghost_)
        setups.push_back(ghost_->setup);
    const auto bake_alike = [](const RunSetup& a, const RunSetup& b) {
        return a.world == b.world && navigate_alike(a.preset, b.preset);
    };
    if (baker_.running() && std::ranges::equal(setups, baking_, bake_alike))
        return;
    if (!baker_.running() && std::ranges::all_of(setups, &RunSetup::is_baked))
        return;
    baking_ = setups;
    baker_.start(
        [setups](JobControl& control) {
            return std::ranges::all_of(
                setups, [&](const RunSetup& setup) { return setup.bake([&] { return !control.cancelled(); }); });
        },
        [this](bool) {
            baking_.clear();
            emit baked();
        });
}

bool Runs::waits_for_a_bake() const {
    const auto waits = [](const Run& run) { return !run.stale && !run.setup.is_baked(); };
    return waits(main_) || (ghost() && waits(*ghost_));
}

void Runs::set_ghost(const std::optional<RunSetup>& setup) {
    if (!setup)
        ghost_.reset();
    else if (ghost_)
        change_setup(*ghost_, *setup);
    else
        ghost_ = Run{.setup = *setup};
}

void Runs::take_replaced() {
    next_request_.stop();
    worker_.cancel();
    ticker_.cancel();
    main_.stale = true;
    if (ghost_)
        ghost_->stale = true;
}

bool Runs::stale() const {
    return main_.stale || (ghost_ && ghost_->stale);
}

std::optional<std::vector<Runs::Result>> Runs::run_requests(const std::vector<Request>& requests, const Tape& take,
                                                            double time, const KeepGoing& keep_going) {
    std::vector<Result> results;
    for (const Request& request : requests) {
        std::optional<Run> run;
        if (request.whole)
            run = run_take(request.setup, take, time, keep_going);
        else if (auto moment = run_until(request.setup, take, request.keyframe.get(), time, keep_going))
            run = Run{.moment = std::move(*moment)};
        if (!run)
            return std::nullopt;
        results.push_back({std::move(*run), request.whole});
    }
    return results;
}

std::vector<Runs::Request> Runs::requests() const {
    const auto request_for = [&](const Run& run) {
        return Request{run.setup, run.stale, run.keyframes.before(keyframe_limit(run.setup, goal_))};
    };
    std::vector list{request_for(main_)};
    if (ghost_)
        list.push_back(request_for(*ghost_));
    return list;
}

void Runs::go_to(double time) {
    goal_ = time;
    ticker_.cancel();
    if (busy()) {
        if (!next_request_.isActive())
            next_request_.start(worker_patience_ms);
        return;
    }
    const QDeadlineTimer deadline(patience_ms, Qt::PreciseTimer);
    const bool baked = main_.setup.is_baked() && (!ghost_ || ghost_->setup.is_baked());
    const auto has_time = [&] { return baked && !deadline.hasExpired(); };
    // Even the start of a big crowd, or one tick of it, is too long to wait for.
    if (auto results = tick_is_slow() ? std::nullopt : run_requests(requests(), take_, time, has_time))
        adopt(std::move(*results));
    else
        send_to_worker();
}

void Runs::send_to_worker() {
    next_request_.stop();
    worker_.start(
        [list = requests(), take = take_, time = goal_](JobControl& control) {
            return run_requests(list, take, time, [&] { return !control.cancelled(); });
        },
        [this](std::optional<std::vector<Result>> results) { adopt(std::move(*results)); });
}

void Runs::settle() {
    if (next_request_.isActive())
        send_to_worker();
    worker_.wait();
    baker_.wait();
    ticker_.wait();
}

void Runs::adopt(std::vector<Result> results) {
    const auto take_over = [](Run& run, Result& result) {
        if (!result.whole) {
            run.moment = std::move(result.run.moment);
            return;
        }
        const RunSetup latest = std::move(run.setup);
        run = std::move(result.run);
        change_setup(run, latest);
    };
    ghost_recent_.clear();
    take_over(main_, results.front());
    if (ghost_ && results.size() > 1)
        take_over(*ghost_, results.back());
    if (next_request_.isActive())
        send_to_worker();
    emit arrived(results.front().whole || results.back().whole);
}

void Runs::tick(bool live) {
    ticker_.cancel();
    QElapsedTimer timer;
    timer.start();
    main_.tick(next_input(take_, main_.setup.preset, main_.moment.current), main_scratch_);
    catch_up_ghost(live);
    tick_ms_ = milliseconds_on(timer);
    timed_agents_ = agent_count();
}

std::size_t Runs::agent_count() const {
    std::size_t count = 0;
    for (const Run* run : {&main_, ghost_ ? &*ghost_ : nullptr})
        if (run)
            for (const AgentGroup& group : run->setup.preset.agents)
                count += group.count;
    return count;
}

bool Runs::tick_is_slow() const {
    const std::size_t agents = agent_count();
    return agents >= big_crowd && (agents != timed_agents_ || tick_ms_ >= slow_tick_ms);
}

int Runs::ticks_for_a_worker() const {
    return agent_count() != timed_agents_ ? 1 : std::max(1, static_cast<int>(ticking_ms / std::max(tick_ms_, 1.0)));
}

void Runs::start_ticks(bool live, int count) {
    ticks_are_live_ = live;
    std::vector<Stretch> stretches;
    stretches.emplace_back(main_, take_, count);
    if (ghost_is_in_step(time()))
        stretches.emplace_back(*ghost_, take_, count);
    ticker_.start(
        [stretches = std::move(stretches), scratch = ticker_scratch_](JobControl& control) mutable {
            QElapsedTimer timer;
            timer.start();
            for (Stretch& stretch : stretches)
                stretch.play(*scratch, control);
            return std::pair(std::move(stretches), milliseconds_on(timer));
        },
        [this, live, count, agents = agent_count()](std::pair<std::vector<Stretch>, double>&& done) {
            auto& [played, milliseconds] = done;
            for (int tick = 0; tick < count; ++tick) {
                if (played.size() > 1 && ghost_is_in_step(time()))
                    ghost_->take_tick(std::move(played[1].states[tick]), played[1].report);
                main_.take_tick(std::move(played[0].states[tick]), played[0].report);
                catch_up_ghost(live && played.size() == 1);
            }
            tick_ms_ = milliseconds / count;
            timed_agents_ = agents;
            emit ticked();
        });
}

bool Runs::ghost_is_in_step(double time) const {
    return ghost() && ghost_->setup.preset.tick_rate == main_.setup.preset.tick_rate &&
           std::abs(ghost_->moment.current.time - time) < same_time;
}

void Runs::catch_up_ghost(bool live) {
    if (!ghost())
        return;
    const State& state = main_.moment.current;
    const Preset& preset = ghost_->setup.preset;
    const State& ghost_state = ghost_->moment.current;
    if (live && !ghost_is_in_step(main_.moment.previous.time))
        revise_ghost();
    else
        ghost_recent_.clear();
    while (ghost_state.time < state.time - same_time) {
        ghost_->tick(next_input(take_, preset, ghost_state), ghost_scratch_);
        if (!ghost_recent_.empty())
            ghost_recent_.push_back(ghost_state);
    }
}

/// The input of a tick that spans two rows depends on how long the second goes on to last. So what has just been
/// recorded can change the ghost's last few ticks, and it is taken back to the first of those.
void Runs::revise_ghost() {
    const RunSetup& setup = ghost_->setup;
    const double settled = main_.moment.previous.time - input_settling_seconds - 3 * setup.preset.dt();
    if (ghost_recent_.empty()) {
        const auto keyframe = ghost_->keyframes.before(keyframe_limit(setup, settled));
        ghost_recent_.push_back(run_until(setup, take_, keyframe.get(), settled, [] { return true; }).value().current);
    }
    while (ghost_recent_.size() > 1 && ghost_recent_[1].time < settled)
        ghost_recent_.pop_front();
    const auto last_sound = std::ranges::adjacent_find(ghost_recent_, [&](const State& before, const State& after) {
        return after.input != next_input(take_, setup.preset, before);
    });
    if (last_sound != ghost_recent_.end())
        ghost_recent_.erase(last_sound + 1, ghost_recent_.end());
    if (ghost_recent_.back().tick != ghost_->moment.current.tick) {
        ghost_->moment.current = ghost_recent_.back();
        ghost_->cut();
    }
}

void Runs::cut() {
    main_.cut();
    if (ghost_)
        ghost_->cut();
}

void Runs::set_blend(std::optional<double> lead) {
    const double shown = main_.moment.previous.time + lead.value_or(0);
    for (Run* run : {&main_, ghost_ ? &*ghost_ : nullptr}) {
        if (!run)
            continue;
        Moment& moment = run->moment;
        const double span = moment.current.time - moment.previous.time;
        moment.blend = lead && span > 0 ? std::clamp((shown - moment.previous.time) / span, 0.0, 1.0) : 1;
    }
}

} // namespace feelbench
