#pragma once

#include "core/lessons/class_marks.h"

#include <QTableWidget>

namespace feelbench {

/// The marks as a table, with the student and the points first.
class MarksView : public QTableWidget {
    Q_OBJECT
public:
    explicit MarksView(QWidget* parent = nullptr);

    void show_marks(const Lesson& lesson, std::span<const StudentMark> marks);

signals:
    /// By a click or by the arrow keys.
    void row_chosen(int row);
};

} // namespace feelbench
