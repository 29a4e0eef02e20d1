#pragma once

#include "app/document/job.h"
#include "app/playback/run.h"

#include <QTimer>

#include <deque>

namespace feelbench {

/// The take under the open preset and under the pinned one, kept at one cursor. Light work is done at once; what
/// would hold up the window is done on a worker.
class Runs : public QObject {
    Q_OBJECT
public:
    Runs(const RunSetup& setup, const Tape& take);

    const Run& main() const { return main_; }
    /// Null until it has been run.
    const Run* ghost() const { return ghost_ && !ghost_->history.empty() ? &*ghost_ : nullptr; }

    /// These act from the next tick, and on the whole take at the next go_to().
    void set_setup(const RunSetup& setup);
    void set_ghost(const std::optional<RunSetup>& setup);
    void take_replaced();
    bool stale() const;

    /// Moves to the tick nearest `time`, running the take again where it is stale. Ends with arrived().
    void go_to(double time);
    /// Where it is, or is going.
    double time() const { return busy() ? goal_ : main_.moment.current.time; }
    bool busy() const { return worker_.running(); }
    void settle();

    /// Advances with the take's input at the cursor, which is `live` if it has only now been recorded.
    void tick(bool live);
    /// Whether the next tick would hold up the window, as a big crowd's does.
    bool tick_is_slow() const;
    /// How many such ticks a worker can run before the view is due another.
    int ticks_for_a_worker() const;
    /// As tick(), on a worker. Ends with ticked(), unless the cursor is moved first.
    void start_ticks(bool live, int count);
    bool ticking() const { return ticker_.running(); }
    /// Whether those ticks have only now been recorded, so that they reach the take's end.
    bool ticking_live() const { return ticking() && ticks_are_live_; }
    /// Whether the next tick must wait for baked(). One after an edit need not, since it will be run again anyway.
    bool waits_for_a_bake() const;
    /// Starts on the navigation that the runs lack, unless that is under way.
    void bake();
    bool baking() const { return baker_.running(); }
    void cut();
    /// For a frame drawn `lead` seconds after the last tick was due; or for the tick itself.
    void set_blend(std::optional<double> lead);

signals:
    void arrived(bool rewritten);
    void ticked();
    void baked();
    void baking_changed(bool baking);
    void busy_changed(bool busy);
    void failed(const QString& message);

private:
    struct Request;
    struct Result;

    static std::optional<std::vector<Result>> run_requests(const std::vector<Request>& requests, const Tape& take,
                                                           double time, const KeepGoing& keep_going);
    std::vector<Request> requests() const;
    void send_to_worker();
    void adopt(std::vector<Result> results);
    std::size_t agent_count() const;
    bool ghost_is_in_step(double time) const;
    void catch_up_ghost(bool live);
    void revise_ghost();

    const Tape& take_;
    Run main_;
    std::optional<Run> ghost_;
    std::deque<State> ghost_recent_; ///< while recording, its states whose input may yet change, and the one before
    Scratch main_scratch_;
    Scratch ghost_scratch_;
    double goal_ = 0;
    QTimer next_request_; ///< runs while a newer request waits for the worker
    Job worker_;
    std::shared_ptr<Scratch> ticker_scratch_ = std::make_shared<Scratch>();
    Job ticker_;
    bool ticks_are_live_ = false;
    Job baker_;
    std::vector<RunSetup> baking_; ///< what `baker_` is working on
    double tick_ms_ = 0;
    std::size_t timed_agents_ = 0; ///< how many there were in the tick that took that long
};

} // namespace feelbench
