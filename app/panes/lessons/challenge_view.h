#pragma once

#include "app/panes/lessons/progress.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace feelbench {

class Job;
class MeasuresView;
class LessonScene;
struct Attempt;
struct StudentMark;

/// A challenge's goals, the button that checks them by simulation, the hints, and saving the answer for marking.
class ChallengeView : public QWidget {
    Q_OBJECT
public:
    ChallengeView(std::shared_ptr<const Lesson> lesson, LessonScene& scene, QWidget* parent = nullptr);

    void save_answer();

signals:
    void passed();
    /// Something has appeared that the user should see.
    void revealed(QWidget* widget);

private:
    /// Says so if it has, since the preset then holds an earlier rule than the one that the student sees.
    bool rule_has_mistake();
    void check();
    void show_attempt(const Attempt& attempt);
    void forget_attempt();
    void show_hints(int count);
    void show_verdict(const QString& text);
    void show_saved(const StudentMark& mark);

    std::shared_ptr<const Lesson> lesson_;
    LessonScene& scene_;
    LessonProgress progress_;
    Job* job_;
    Job* saved_check_;
    MeasuresView* goals_;
    QLabel* verdict_;
    QPushButton* hint_button_;
    QVBoxLayout* hints_;
    std::optional<Preset> checked_;
};

} // namespace feelbench
