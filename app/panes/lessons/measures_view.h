#pragma once

#include "app/panes/lessons/card.h"
#include "core/lessons/lesson.h"

class QLabel;

namespace feelbench {

class ProseView;

/// A step's measures with their values, or a challenge's goals with whether each is met and advice if it is not.
class MeasuresView : public Card {
    Q_OBJECT
public:
    /// The step and the symbols must outlive it.
    MeasuresView(const LessonStep& step, const Symbols& symbols, bool judged, QWidget* parent = nullptr);

    /// One for each measure, or none to show that they are not known.
    /// `missed_unseen` is an Attempt's.
    void set_values(std::vector<double> values, std::vector<int> missed_unseen = {});

signals:
    /// Offered when the measures come from more runs than the one on show.
    void watch_requested(const feelbench::Scenario& scenario);

private:
    struct Row {
        QLabel* value;
        ProseView* advice;
    };

    void show_values();

    const LessonStep& step_;
    bool judged_;
    std::vector<Row> rows_;
    std::vector<double> values_;
    std::vector<int> missed_unseen_;
};

} // namespace feelbench
