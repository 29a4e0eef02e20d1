#pragma once

#include "core/lessons/lesson.h"

#include <QScrollArea>

class QVBoxLayout;

namespace feelbench {

class FormulaView;
class Job;
class MeasuresView;
class LessonScene;
class ParamEditor;
class PredictionView;
class RuleEditor;
class SymbolEditor;

/// One step of a lesson: its words, live formulas, prediction, sliders and measures, or the challenge.
/// Making one sets the scene.
class StepPage : public QScrollArea {
    Q_OBJECT
public:
    StepPage(std::shared_ptr<const Lesson> lesson, int index, LessonScene& scene, QWidget* parent = nullptr);

    /// Whether the result is still held back for a prediction.
    bool waiting() const { return waiting_; }
    /// Answers the prediction rightly.
    void reveal_answer();
    /// Scrolls by most of its height, down for 1 and up for -1. False if it is at that end already.
    bool turn(int direction);

signals:
    void progressed();
    void asked_again();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Stops after a prediction that has no answer yet.
    void add_passages();
    void add_formula(const Formula& formula);
    void add_prediction(const LessonPassage& prediction);
    void add_picture(const LessonPassage& picture);
    void answer(int choice);
    void hold_still();
    void add_controls();
    /// Puts back what was last typed for the rule in this step, and keeps what is typed from now on.
    void keep_draft(RuleEditor& editor, const std::string& key);
    void add_results();
    void reveal(QWidget* widget);
    void follow_preset();
    void show_numbers();

    std::shared_ptr<const Lesson> lesson_;
    const LessonStep& step_;
    LessonScene& scene_;
    QVBoxLayout* column_;
    std::size_t passages_shown_ = 0;
    bool waiting_ = false;
    std::vector<int> explained_;
    std::vector<FormulaView*> formulas_;
    std::vector<ParamEditor*> param_editors_;
    std::vector<SymbolEditor*> symbol_editors_;
    PredictionView* prediction_ = nullptr;
    MeasuresView* measures_ = nullptr;
    Job* job_;
};

} // namespace feelbench
