#include "app/panes/outcomes/refresher.h"

#include <QEvent>
#include <QWidget>

namespace feelbench {

Refresher::Refresher(QWidget& widget, std::function<void(Job&)> start) : widget_(widget), start_(std::move(start)) {
    widget.installEventFilter(this);
    connect(&job_, &Job::running_changed, this, &Refresher::start_if_due, Qt::QueuedConnection);
}

void Refresher::invalidate() {
    // Deferred, so that the several signals of one edit start one job.
    if (!std::exchange(stale_, true))
        QMetaObject::invokeMethod(this, &Refresher::start_if_due, Qt::QueuedConnection);
}

void Refresher::restart() {
    job_.cancel();
    invalidate();
}

void Refresher::settle() {
    job_.wait();
    start_if_due();
    job_.wait();
}

bool Refresher::eventFilter(QObject*, QEvent* event) {
    // A dock behind another's tab is moved out of sight, not hidden, so a paint is the one sure sign of being seen.
    if (stale_ && (event->type() == QEvent::Show || event->type() == QEvent::Paint))
        QMetaObject::invokeMethod(this, &Refresher::start_if_due, Qt::QueuedConnection);
    return false;
}

void Refresher::start_if_due() {
    const bool seen = widget_.isVisible() && widget_.window()->rect().intersects(
                                                 QRect(widget_.mapTo(widget_.window(), QPoint(0, 0)), widget_.size()));
    if (!stale_ || !seen || job_.running())
        return;
    stale_ = false;
    start_(job_);
}

} // namespace feelbench
