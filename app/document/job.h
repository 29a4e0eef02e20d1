#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

class QThread;
class QTimer;

namespace feelbench {

/// What running work knows of the job that started it.
class JobControl {
public:
    bool cancelled() const { return cancelled_; }
    /// Takes the share done, from 0 to 1. Returns false once the work should stop.
    bool report(double done) {
        done_ = done;
        return !cancelled_;
    }

private:
    friend class Job;
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> done_ = -1;
};

/// Runs one piece of work at a time off the UI thread. The latest wins: starting cancels what went before, whose
/// result is dropped. Destroying a job cancels its work and waits for it.
class Job : public QObject {
    Q_OBJECT
public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// `work(JobControl&)` runs on another thread, so it must capture copies. `done(result)` runs on this one.
    /// If `work` throws, failed() is emitted instead.
    template <class Work, class Done>
    void start(Work work, Done done) {
        start_task([work = std::move(work), done = std::move(done)](JobControl& control) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(control))>(work(control));
            return [done, result]() mutable { done(std::move(*result)); };
        });
    }
    void cancel();
    bool running() const { return running_; }
    /// Blocks until all that was started has been delivered. For tests and screenshots.
    void wait();

signals:
    void running_changed(bool running);
    /// Negative until the work has reported.
    void progressed(double done);
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(JobControl&)>;
    struct Attempt;

    void start_task(Task task);
    void launch();
    void collect();
    void set_running(bool running);

    Task waiting_;
    std::unique_ptr<Attempt> attempt_;
    QTimer* poll_;
    bool running_ = false;
};

} // namespace feelbench
