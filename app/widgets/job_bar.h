#pragma once

#include <QWidget>

namespace feelbench {

class Job;

/// A job's progress, with a button that cancels it. It shows itself only once the job has run for a moment.
class JobBar : public QWidget {
    Q_OBJECT
public:
    JobBar(Job& job, const QString& text, QWidget* parent = nullptr);
};

} // namespace feelbench
