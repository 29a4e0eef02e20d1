#pragma once

#include "app/panes/lessons/course.h"
#include "core/lessons/marking.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace feelbench {

class Job;

/// Marks a folder of students' presets against a lesson, shows the marks, and saves them as CSV.
class MarkingDialog : public QDialog {
    Q_OBJECT
public:
    /// `chosen` is the lesson to offer first, and may be null.
    MarkingDialog(Course::Lessons lessons, const Lesson* chosen, QWidget* parent = nullptr);

    /// Throws if the file cannot be written, or is a student's.
    void save_marks(const Path& file) const;

private:
    void mark();
    void show_marks(std::vector<Attempt> attempts);
    const Lesson& lesson() const;

    Course::Lessons lessons_;
    std::vector<Attempt> attempts_;
    Job* job_;
    QComboBox* lesson_box_;
    QLineEdit* folder_;
    QTableWidget* table_;
    QLabel* summary_;
    QPushButton* save_;
};

} // namespace feelbench
