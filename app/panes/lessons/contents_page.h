#pragma once

#include "app/panes/lessons/course.h"

#include <QScrollArea>

namespace feelbench {

/// Every lesson, with how far the user has got.
class ContentsPage : public QScrollArea {
    Q_OBJECT
public:
    explicit ContentsPage(Course& course, QWidget* parent = nullptr);

signals:
    void chosen(const QString& folder);

private:
    Course::Lessons lessons_;
};

} // namespace feelbench
