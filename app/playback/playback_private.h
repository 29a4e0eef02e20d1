#pragma once

#include "app/document/document.h"
#include "app/playback/live_input.h"
#include "app/playback/runs.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace feelbench {

struct Playback::Private {
    /// What is set aside with the document.
    struct Aside {
        Tape take;
        Tape earlier_take;
        std::optional<Spawn> start;
        std::optional<Spawn> earlier_start;
        double time = 0;
        double speed = 1;
        std::optional<LoopRange> loop;
    };

    Private(Playback& playback, Document& document);

    void set_transport(Transport next);
    void advance(double seconds, const QDeadlineTimer& deadline);
    void start_recording();
    /// A take's first tick waits for some input, unless there are agents to watch.
    bool waits_for_input() const;
    void run_due_ticks(const QDeadlineTimer& deadline);
    /// How many of them a worker should run at one go.
    int ticks_to_hand_over(int due) const;
    /// Makes those of `steps_owed` that need no waiting, and starts on the next.
    void run_steps();
    /// Adds live input to the take, for the next `count` ticks. These two return false if play cannot go on.
    bool record_ticks(int count, int ticks_due);
    /// Runs one at once, or else hands that many to a worker.
    bool tick(bool live, int ticks_due, int for_worker);
    /// Returns false if the simulation has diverged, and then pauses.
    bool check_tick();
    void finish_slow_tick();
    bool at_end() const;
    void go_to(double time);
    void arrive(bool rewritten);
    void replace_take(Tape next, std::optional<Spawn> next_start);
    RunSetup setup_of(const Preset& preset) const;
    /// Brings `world` up to date with the document and the start.
    void place_start();
    void set_setups();

    void follow_document();
    void follow_opening();
    void follow_aside(bool set_aside);
    void check_divergence();
    void stop_lost();

    Playback& playback;
    Document& document;
    LiveInput input;
    Tape take;
    std::optional<Spawn> start;
    Path start_level; ///< the file of the level that `start` and `earlier_start` are in
    std::shared_ptr<const World> world;
    Runs runs;
    Tape earlier_take;
    std::optional<Spawn> earlier_start;
    std::optional<Aside> aside;
    std::map<QString, std::vector<Overlay>> overlays_by_owner;
    std::vector<Overlay> overlays;

    Transport transport = Transport::paused;
    double speed = 1;
    std::optional<LoopRange> loop;
    double owed = 0;           ///< simulated seconds that the clock has passed and no tick has yet
    int steps_owed = 0;        ///< ticks that step() has asked for, and that have not been started
    std::string diverging_key; ///< already reported
    QTimer timer;
    QElapsedTimer clock;
};

} // namespace feelbench
