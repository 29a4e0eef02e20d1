#include "app/document/job.h"

#include <QThread>
#include <QTimer>

namespace feelbench {

struct Job::Attempt {
    JobControl control;
    Delivery delivery;
    QString error;
    std::unique_ptr<QThread> thread;
};

Job::Job(QObject* parent) : QObject(parent), poll_(new QTimer(this)) {
    poll_->setInterval(50);
    connect(poll_, &QTimer::timeout, this, [this] {
        if (attempt_ && !attempt_->control.cancelled())
            emit progressed(attempt_->control.done_);
    });
}

Job::~Job() {
    if (attempt_) {
        attempt_->control.cancelled_ = true;
        attempt_->thread->wait();
    }
}

void Job::start_task(Task task) {
    waiting_ = std::move(task);
    if (attempt_)
        attempt_->control.cancelled_ = true;
    else
        launch();
    set_running(true);
}

void Job::launch() {
    attempt_ = std::make_unique<Attempt>();
    Attempt* attempt = attempt_.get();
    attempt->thread.reset(QThread::create([attempt, task = std::exchange(waiting_, {})] {
        try {
            attempt->delivery = task(attempt->control);
        } catch (const std::exception& error) {
            attempt->error = QString::fromUtf8(error.what());
        }
    }));
    // The thread is the context, so that a call still queued when wait() has collected it is dropped.
    connect(attempt->thread.get(), &QThread::finished, attempt->thread.get(), [this, attempt] {
        if (attempt_.get() == attempt)
            collect();
    });
    attempt->thread->start();
}

void Job::collect() {
    const std::unique_ptr<Attempt> ended = std::move(attempt_);
    ended->thread->wait();
    disconnect(ended->thread.get(), nullptr, nullptr, nullptr);
    ended->thread.release()->deleteLater();
    if (waiting_)
        return launch();
    if (ended->control.cancelled())
        return;
    // The result is in place before anyone hears that the job has stopped, and delivering may start it again.
    running_ = false;
    if (ended->delivery)
        ended->delivery();
    else
        emit failed(ended->error);
    if (!running_) {
        poll_->stop();
        emit running_changed(false);
    }
}

void Job::cancel() {
    waiting_ = {};
    if (attempt_)
        attempt_->control.cancelled_ = true;
    set_running(false);
}

void Job::wait() {
    while (attempt_)
        collect();
}

void Job::set_running(bool running) {
    if (std::exchange(running_, running) == running)
        return;
    if (running)
        poll_->start();
    else
        poll_->stop();
    emit running_changed(running);
}

} // namespace feelbench
