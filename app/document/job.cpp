#include "app/document/job.h"

#include <QtConcurrentRun>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace feelbench {
namespace {

constexpr int progress_steps = 1000;

/// One edit starts several jobs, which on few cores would leave the window a small share of the time.
void give_way_to_the_window() {
#ifdef Q_OS_LINUX
    // Qt's priorities do nothing here. This is for the calling thread alone, and for those that it starts.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

JobControl::JobControl(QPromise<JobResult>& promise) : promise_(promise) {
    promise_.setProgressRange(0, progress_steps);
}

bool JobControl::report(double done) {
    promise_.setProgressValue(static_cast<int>(done * progress_steps));
    return !cancelled();
}

Job::Job(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
    connect(&watcher_, &QFutureWatcherBase::finished, this, &Job::deliver);
    connect(&watcher_, &QFutureWatcherBase::progressValueChanged, this,
            [this](int steps) { emit progressed(steps > 0 ? static_cast<double>(steps) / progress_steps : -1); });
}

Job::~Job() {
    watcher_.cancel();
    pool_.waitForDone();
}

void Job::start_task(Task task, Delivery delivery, Failure fail) {
    watcher_.cancel();
    pool_.clear(); // work that never began may hold large copies
    delivery_ = std::move(delivery);
    fail_ = std::move(fail);
    watcher_.setFuture(QtConcurrent::run(&pool_, [task = std::move(task)](QPromise<JobResult>& promise) {
        give_way_to_the_window();
        JobControl control(promise);
        try {
            promise.addResult(JobResult{task(control)});
        } catch (const std::exception& error) {
            promise.addResult(JobResult{nullptr, QString::fromUtf8(error.what())});
        }
    }));
    set_running(true);
}

void Job::deliver() {
    if (!running_ || !watcher_.future().isFinished())
        return;
    // The result is in place before anyone hears that the job has stopped, and delivering may start it again.
    running_ = false;
    const JobResult result = watcher_.future().takeResult();
    const Delivery delivery = std::exchange(delivery_, {});
    const Failure fail = std::exchange(fail_, {});
    if (result.value)
        delivery(result.value.get());
    else if (fail)
        fail(result.error);
    else
        emit failed(result.error);
    if (!running_)
        emit running_changed(false);
}

void Job::cancel() {
    watcher_.cancel();
    delivery_ = {};
    fail_ = {};
    set_running(false);
}

void Job::wait() {
    // Waiting on the future instead could run the work on this thread, beside the cancelled work.
    do {
        pool_.waitForDone();
        deliver();
    } while (running_);
}

void Job::set_running(bool running) {
    if (std::exchange(running_, running) != running)
        emit running_changed(running);
}

} // namespace feelbench
