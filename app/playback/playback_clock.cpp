#include "app/playback/playback_private.h"

#include "app/document/preset_kind.h"
#include "app/document/qt_text.h"
#include "core/kernel/math/clock.h"

#include <QGuiApplication>
#include <QScreen>

namespace feelbench {
namespace {

/// After a longer stall, the simulation carries on from where it was and does not race to catch up.
constexpr double longest_frame = 0.25;
/// Ticks that need longer than this in one frame are dropped, so that a huge crowd plays slowly and the window lives.
constexpr int frame_budget_ms = 50;

int frame_interval_ms() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    return static_cast<int>(1000 / std::clamp(screen ? screen->refreshRate() : 60, 60.0, 250.0));
}

bool is_finite(const Vec3& vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

} // namespace

bool has_any_input(const Tape& tape) {
    return std::ranges::any_of(tape.rows,
                               [](const Tape::Row& row) { return row.input != Input{.cursor = row.input.cursor}; });
}

Playback::Private::Private(Playback& playback, Document& document)
    : playback(playback), document(document), world(document.world()), runs(setup_of(document.preset()), take) {
    timer.setTimerType(Qt::PreciseTimer);
    connect(&timer, &QTimer::timeout, &playback, [this] {
        const double seconds = static_cast<double>(clock.nsecsElapsed()) * 1e-9;
        clock.start();
        advance(std::min(seconds, longest_frame), QDeadlineTimer(frame_budget_ms));
    });
    connect(&runs, &Runs::arrived, &playback, [this](bool rewritten) { arrive(rewritten); });
    connect(&runs, &Runs::ticked, &playback, [this] { finish_slow_tick(); });
    connect(&runs, &Runs::baked, &playback, [this] { run_steps(); });
    connect(&runs, &Runs::baking_changed, &playback, &Playback::baking_changed);
    connect(&runs, &Runs::busy_changed, &playback, &Playback::busy_changed);
    connect(&runs, &Runs::failed, &playback, [this](const QString& message) {
        this->playback.pause();
        this->document.notify(message, Document::Severity::warning);
    });

    const auto follow = [this] { follow_document(); };
    connect(&document, &Document::preset_changed, &playback, follow);
    connect(&document, &Document::world_changed, &playback, [this] {
        place_start();
        follow_document();
    });
    connect(&document, &Document::figure_changed, &playback, follow);
    connect(&document, &Document::pinned_changed, &playback, follow);
    connect(&document, &Document::agent_selected, &playback, follow);
    connect(&document, &Document::opened, &playback, [this] { follow_opening(); });
    connect(&document, &Document::set_aside_changed, &playback, [this](bool is_aside) { follow_aside(is_aside); });
    follow_document();
}

void Playback::Private::set_transport(Transport next) {
    if (std::exchange(transport, next) == next)
        return;
    steps_owed = 0;
    if (next == Transport::paused) {
        timer.stop();
    } else if (!timer.isActive()) {
        // A paused view shows the current tick, so the next one is due at once.
        owed = document.preset().dt();
        clock.start();
        timer.start(frame_interval_ms());
    }
    emit playback.transport_changed();
}

void Playback::Private::start_recording() {
    input.resume_from(take.input_at(runs.time()));
    if (!at_end() && has_any_input(take)) {
        earlier_take = take;
        earlier_start = start;
    }
}

bool Playback::Private::waits_for_input() const {
    return transport == Transport::recording && runs.time() == 0 && input.is_idle() &&
           !is_about_agents(document.preset());
}

bool Playback::Private::at_end() const {
    constexpr double slack = 1e-6;
    return runs.ticking_live() || runs.time() >= take.duration() - slack;
}

void Playback::Private::advance(double seconds, const QDeadlineTimer& deadline) {
    if (playback.paused() || runs.busy())
        return;
    if (playback.recording())
        emit playback.polling();
    if (waits_for_input())
        return;
    owed += seconds * speed;
    if (runs.ticking() && !deadline.isForever()) {
        owed = std::min(owed, std::max(longest_frame * speed, 2 * document.preset().dt()));
        return;
    }
    run_due_ticks(deadline);
    arrive(false);
}

void Playback::Private::run_due_ticks(const QDeadlineTimer& deadline) {
    constexpr double slack = 1e-9;
    const double dt = document.preset().dt();
    const bool can_wait = deadline.isForever();
    for (int due = static_cast<int>(owed / dt + slack); due > 0; --due) {
        if (loop && runs.time() >= loop->end - dt / 2)
            go_to(loop->start);
        if (transport == Transport::paused)
            return;
        if (runs.busy() || (!can_wait && runs.waits_for_a_bake())) {
            runs.bake();
            owed = 0;
            return;
        }
        const int for_worker = !can_wait && runs.tick_is_slow() ? ticks_to_hand_over(due) : 0;
        owed = std::max(owed - dt * std::max(for_worker, 1), 0.0);
        if (!tick(transport == Transport::recording, due, for_worker) || runs.ticking())
            return;
        if (transport == Transport::replaying && !loop && at_end())
            return set_transport(Transport::paused);
        if (deadline.hasExpired()) {
            owed = 0;
            return;
        }
    }
}

int Playback::Private::ticks_to_hand_over(int due) const {
    double count = std::min(due, runs.ticks_for_a_worker());
    if (transport == Transport::replaying)
        count =
            std::min(count, std::round(((loop ? loop->end : take.duration()) - runs.time()) / document.preset().dt()));
    return std::max(static_cast<int>(count), 1);
}

void Playback::Private::run_steps() {
    while (steps_owed > 0 && !runs.ticking()) {
        if (runs.waits_for_a_bake()) {
            runs.bake();
            break;
        }
        const int due = steps_owed--;
        if (!tick(at_end(), due, runs.tick_is_slow() ? 1 : 0))
            steps_owed = 0;
    }
    arrive(false);
}

bool Playback::Private::record_ticks(int count, int ticks_due) {
    const double dt = document.preset().dt();
    double now = runs.time();
    if (now + count * dt > tape_limit_seconds) {
        set_transport(Transport::paused);
        document.notify(tr("The take has reached the limit of 24 hours. Restart to play on."),
                        Document::Severity::warning);
        return false;
    }
    const bool cuts = !at_end();
    for (int tick = 0; tick < count; ++tick, now = time_after(now, document.preset().tick_rate))
        take.record(now, now + dt, input.next_tick(dt, ticks_due - tick));
    if (cuts) {
        runs.cut();
        emit playback.history_changed();
    }
    return true;
}

bool Playback::Private::tick(bool live, int ticks_due, int for_worker) {
    if (live && !record_ticks(std::max(for_worker, 1), ticks_due))
        return false;
    if (for_worker > 0) {
        runs.start_ticks(live, for_worker);
        return true;
    }
    runs.tick(live);
    return check_tick();
}

void Playback::Private::finish_slow_tick() {
    if (!check_tick())
        steps_owed = 0;
    else if (transport == Transport::replaying && !loop && at_end())
        set_transport(Transport::paused);
    // The next is started at once, if it is due, so that the worker does not wait for a frame.
    if (playback.paused())
        run_steps();
    else
        advance(0, QDeadlineTimer(frame_budget_ms));
}

bool Playback::Private::check_tick() {
    const State& state = runs.main().moment.current;
    if (is_finite(state.player.position) && is_finite(state.camera.view.eye))
        return true;
    stop_lost();
    return false;
}

void Playback::Private::go_to(double time) {
    steps_owed = 0;
    runs.go_to(time);
    if (runs.busy())
        emit playback.moved();
}

void Playback::Private::arrive(bool rewritten) {
    runs.set_blend(transport == Transport::paused || runs.ticking() ? std::nullopt : std::optional(owed));
    if (rewritten)
        emit playback.history_changed();
    emit playback.moved();
}

RunSetup Playback::Private::setup_of(const Preset& preset) const {
    return {preset, world, document.selected_agent(), document.figure()};
}

void Playback::Private::place_start() {
    world = document.world();
    if (!start)
        return;
    Level level = world->level();
    level.spawn = *start;
    try {
        world = std::make_shared<const World>(std::move(level));
    } catch (const Error& error) { // a mesh has gone
        start.reset();
        document.notify_warning(tr("Play starts at the spawn. %1").arg(qt_text(error.what())));
    }
}

void Playback::Private::set_setups() {
    runs.set_setup(setup_of(document.preset()));
    runs.set_ghost(document.ghost() ? std::optional(setup_of(*document.ghost())) : std::nullopt);
    // Ahead of the first tick, so that a paused view can draw the mesh.
    runs.bake();
}

void Playback::Private::replace_take(Tape next, std::optional<Spawn> next_start) {
    if (has_any_input(take)) {
        earlier_take = std::move(take);
        earlier_start = start;
    }
    take = std::move(next);
    start_level = document.level_file();
    if (std::exchange(start, next_start) != next_start) {
        place_start();
        set_setups();
    }
    loop.reset();
    runs.take_replaced();
    go_to(0);
    emit playback.take_replaced();
    emit playback.transport_changed();
}

void Playback::Private::follow_document() {
    const RunSetup before = runs.main().setup;
    const Run* ghost = runs.ghost();
    const std::optional<Preset>& pinned = document.ghost();
    const bool ghost_changed = pinned ? !ghost || ghost->setup.preset != *pinned : ghost != nullptr;
    set_setups();
    check_divergence();
    if (before == runs.main().setup && !ghost_changed)
        return;

    const bool acts_on_next_tick =
        transport == Transport::recording && !waits_for_input() && !runs.busy() && !(ghost_changed && pinned);
    if (!acts_on_next_tick)
        go_to(std::min(runs.time(), take.duration()));
    if ((ghost_changed && !pinned) || (acts_on_next_tick && before.agent != document.selected_agent()))
        arrive(true);
}

void Playback::Private::follow_opening() {
    if (start_level.empty() || start_level != document.level_file()) {
        earlier_start.reset();
        if (std::exchange(start, std::nullopt)) {
            place_start();
            follow_document();
        }
    }
    // At any other time the take stays, to be compared under what was opened.
    if (transport == Transport::recording)
        playback.restart();
}

void Playback::Private::follow_aside(bool set_aside) {
    if (set_aside) {
        aside = {take, std::exchange(earlier_take, {}), start, earlier_start, runs.time(), speed, loop};
        return;
    }
    if (!aside)
        return;
    Aside back = *std::exchange(aside, std::nullopt);
    set_transport(Transport::paused);
    replace_take(std::move(back.take), back.start);
    earlier_start = back.earlier_start;
    earlier_take = std::move(back.earlier_take);
    playback.set_speed(back.speed);
    playback.set_loop(back.loop);
    playback.seek(back.time);
}

void Playback::Private::check_divergence() {
    const std::optional<Fault> fault = find_divergence(document.preset());
    const std::string key = fault ? fault->key : std::string();
    // Once is enough: whoever plays on wants to watch it diverge.
    if (std::exchange(diverging_key, key) == key || !fault)
        return;
    playback.pause();
    document.select_parameter(key);
    document.notify(
        tr("Paused. %1 (%2): %3.").arg(qt_text(document.row(key)->label), qt_text(key), qt_text(fault->cause)),
        Document::Severity::warning);
}

void Playback::Private::stop_lost() {
    set_transport(Transport::paused);
    diverging_key.clear();
    check_divergence();
    if (diverging_key.empty())
        document.notify(tr("Paused: the simulation has diverged. Undo the last edit, or restart."),
                        Document::Severity::warning);
}

} // namespace feelbench
