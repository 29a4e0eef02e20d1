#pragma once

#include "app/panes/outcomes/refresher.h"
#include "core/analysis/solve.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTimer;
class QVBoxLayout;

namespace feelbench {

class Document;
class MetricRow;
class Playback;

/// The metrics of the open preset and its goals, always current. Typing into one sets a goal and solves for all.
class OutcomesPane : public QWidget {
    Q_OBJECT
public:
    OutcomesPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Blocks until solving and measuring are done. For tests and screenshots.
    void settle();
    /// Lists only the agents' metrics, if the preset has agents.
    void show_agents(bool only);
    QSize sizeHint() const override { return {300, 280}; }

signals:
    void sweep_requested(const QString& metric);

private:
    QWidget* build_rows();
    /// Under its heading, before the widget at `place` in the list. Returns the place after it.
    int add_row(const Metric& metric, int place);
    void add_rows_of_groups();
    MetricRow& row_of(const Metric& metric) const;
    /// Stops solving, and takes away what was said of it.
    void drop_solution();
    void follow_document();
    void follow_growing_take();
    void measure_rows(Job& job, bool over_take);
    void solve_for(MetricRow& row, const QString& text);
    void start_solving();
    void explain_conflict(const Solved& solved, const Conflict& conflict);
    void toggle_goal(const MetricRow& row, bool wanted);
    void show_goals();
    void list_kept_keys(QMenu& menu);
    void apply(const Preset& preset, const QString& action);

    Document& document_;
    Playback& playback_;
    /// Metrics that share a heading: their section, and their group of agents.
    using Section = std::pair<std::string_view, int>;

    QVBoxLayout* list_ = nullptr;
    std::vector<MetricRow*> rows_;
    std::map<Section, QLabel*> headings_;
    QLabel* message_;
    QLabel* broken_;
    QPushButton* mend_;
    QPushButton* use_nearest_;
    QTimer* take_timer_;
    double measured_duration_ = 0;
    bool only_agents_ = false;
    std::vector<MetricGoal> typed_; ///< being solved for
    Preset nearest_;
    Refresher flat_;
    Refresher over_take_;
    Job solving_;
};

} // namespace feelbench
