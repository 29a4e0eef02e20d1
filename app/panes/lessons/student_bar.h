#pragma once

#include "core/lessons/lesson.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace feelbench {

/// Says whose challenge this is, and lets a student give their name.
class StudentBar : public QWidget {
    Q_OBJECT
public:
    explicit StudentBar(QWidget* parent = nullptr);

    /// It shows on a challenge, and on every step of an assignment or of a hand-in that is being replayed.
    void show_for(const Lesson* lesson, int step);
    /// Opens a dialog, and does not block.
    void ask();

signals:
    void named(const QString& student);

private:
    QLabel* label_;
    QPushButton* button_;
    QString student_;
    bool has_numbers_ = false;
};

} // namespace feelbench
