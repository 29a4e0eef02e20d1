#pragma once

#include "core/lessons/lesson.h"

#include <QWidget>

namespace feelbench {

class CardButton;
class ProseView;

/// A question with choices. Once one is chosen, only it and the right one stay, with their replies.
class PredictionView : public QWidget {
    Q_OBJECT
public:
    /// The passage and the symbols must outlive it.
    PredictionView(const LessonPassage& prediction, const Symbols& symbols, QWidget* parent = nullptr);

    void show_answer(int chosen);

signals:
    void chosen(int choice);
    void asked_again();

private:
    const LessonPassage& prediction_;
    const Symbols& symbols_;
    std::vector<CardButton*> buttons_;
};

} // namespace feelbench
