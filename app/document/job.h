#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace feelbench {

/// What a job's work returned, or else why it threw.
struct JobResult {
    std::shared_ptr<void> value;
    QString error;
};

/// What running work knows of the job that started it.
class JobControl {
public:
    explicit JobControl(QPromise<JobResult>& promise);

    bool cancelled() const { return promise_.isCanceled(); }
    /// Takes the share done, from 0 to 1. Returns false once the work should stop.
    bool report(double done);

private:
    QPromise<JobResult>& promise_;
};

/// Runs one piece of work at a time off the UI thread. The latest wins: starting cancels what went before, whose
/// result is dropped. Destroying a job cancels its work and waits for it.
class Job : public QObject {
    Q_OBJECT
public:
    using Failure = std::function<void(const QString& message)>;

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// `work(JobControl&)` runs on another thread, so it must capture copies. `done(result)` runs on this one.
    /// If `work` throws, `fail` runs instead, or with none, failed() is emitted.
    template <class Work, class Done>
    void start(Work work, Done done, const Failure& fail = {}) {
        using Result = std::invoke_result_t<Work&, JobControl&>;
        start_task(
            [work = std::move(work)](JobControl& control) mutable { return std::make_shared<Result>(work(control)); },
            [done = std::move(done)](void* result) mutable { done(std::move(*static_cast<Result*>(result))); }, fail);
    }
    void cancel();
    bool running() const { return running_; }
    /// Blocks until all that was started has been delivered.
    void wait();

signals:
    void running_changed(bool running);
    /// Negative until the work has reported.
    void progressed(double done);
    void failed(const QString& message);

private:
    using Task = std::function<std::shared_ptr<void>(JobControl&)>;
    using Delivery = std::function<void(void*)>;

    void start_task(Task task, Delivery delivery, Failure fail);
    void deliver();
    void set_running(bool running);

    QThreadPool pool_; ///< of one thread, so that new work waits for the cancelled work to stop
    QFutureWatcher<JobResult> watcher_;
    Delivery delivery_;
    Failure fail_;
    bool running_ = false;
};

} // namespace feelbench
