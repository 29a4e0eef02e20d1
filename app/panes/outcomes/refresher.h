#pragma once

#include "app/document/job.h"

class QWidget;

namespace feelbench {

/// Keeps what a widget shows current, off the UI thread. Work that has begun is left to finish, so results keep coming
/// during a drag, and none is done while the widget is hidden.
class Refresher : public QObject {
public:
    /// `start` starts the job that it is given, or leaves it if there is nothing to do.
    Refresher(QWidget& widget, std::function<void(Job&)> start);

    void invalidate();
    /// Also drops the work under way, whose result would no longer make sense.
    void restart();
    Job& job() { return job_; }
    /// Blocks until it is current. For tests and screenshots.
    void settle();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start_if_due();

    QWidget& widget_;
    std::function<void(Job&)> start_;
    Job job_;
    bool stale_ = true;
};

} // namespace feelbench
