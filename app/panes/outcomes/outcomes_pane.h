#pragma once

#include "app/panes/outcomes/refresher.h"
#include "core/analysis/solve.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTimer;

namespace feelbench {

class Document;
class MetricRow;
class Playback;

/// The metrics of the open preset, always current. Typing into one solves for it.
class OutcomesPane : public QWidget {
    Q_OBJECT
public:
    OutcomesPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Blocks until solving and measuring are done. For tests and screenshots.
    void settle();
    QSize sizeHint() const override { return {300, 280}; }

signals:
    void sweep_requested(const QString& metric);

private:
    QWidget* build_rows();
    MetricRow& row_of(const Metric& metric) const;
    void follow_document();
    void follow_growing_take();
    void measure_rows(Job& job, bool over_take);
    void solve_for(MetricRow& row, const QString& text);
    void start_solving();
    void take_result(const Solved& solved, const std::vector<MetricGoal>& goals);
    void offer_nearest(const Solved& solved, const std::vector<MetricGoal>& goals);
    void apply(const Preset& preset, const QString& action);

    Document& document_;
    Playback& playback_;
    std::vector<MetricRow*> rows_;                 ///< in the order of all_metrics()
    std::map<std::string_view, QLabel*> headings_; ///< by section
    QLabel* message_;
    QPushButton* use_nearest_;
    QTimer* take_timer_;
    double measured_duration_ = 0;
    std::vector<MetricGoal> typed_; ///< being solved for
    Preset nearest_;
    Refresher flat_;
    Refresher over_take_;
    Job solving_;
};

} // namespace feelbench
