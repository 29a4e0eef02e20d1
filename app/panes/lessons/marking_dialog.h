#pragma once

#include "app/panes/lessons/course.h"
#include "core/lessons/class_marks.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace feelbench {

class Job;
class MarksView;

/// Marks a class's work against a lesson, shows the marks, and saves them as CSV.
class MarkingDialog : public QDialog {
    Q_OBJECT
public:
    /// `chosen` is the lesson to offer first, and may be null.
    MarkingDialog(Course::Lessons lessons, const Lesson* chosen, QWidget* parent = nullptr);

    /// Throws if the file cannot be written, or is one of those that were read.
    void save_marks(const Path& file) const;

signals:
    /// The lesson with one student's numbers and values.
    void replay_requested(const std::shared_ptr<const Lesson>& lesson);

private:
    struct Marked {
        std::vector<HandedFile> files;
        Path class_list;
        std::vector<StudentMark> marks;
    };

    QWidget* make_form();
    void mark();
    void show_marks(Marked marked);
    void show_summary();
    void replay(int row);
    void show_form(bool shown);
    const Lesson& lesson() const;

    Course::Lessons lessons_;
    Marked marked_;
    Job* job_;
    QComboBox* lesson_box_;
    QLineEdit* work_;
    QLineEdit* class_list_;
    QLineEdit* due_;
    QWidget* form_ = nullptr;
    MarksView* table_;
    QLabel* summary_;
    QPushButton* save_;
    QPushButton* expand_;
    QRect full_geometry_;
};

} // namespace feelbench
