#pragma once

#include "core/analysis/solve.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace feelbench {

/// "1.23", or a dash for a move that never ends.
QString metric_number(double value);

/// "= 2", "≤ 0.5" or "1.9–2.1".
QString goal_range(const MetricGoal& goal);

/// One metric on one line: its value, which can be typed over, beside its goal and preset B's.
/// Its object name is the key.
class MetricRow : public QWidget {
    Q_OBJECT
public:
    explicit MetricRow(const Metric& metric, QWidget* parent = nullptr);
    ~MetricRow() override;

    const Metric& measured() const { return metric_; }
    void show_values(double value, std::optional<double> pinned);
    /// As last shown.
    double value() const { return value_; }
    void show_goal(const std::optional<MetricGoal>& goal, bool broken);

signals:
    void typed(const QString& text);
    /// The value is to become a goal, or else the goal is to be removed.
    void goal_toggled(bool wanted);
    void sweep_requested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit_to_font();

    const Metric& metric_;
    double value_ = std::numeric_limits<double>::quiet_NaN();
    QString shown_;
    QLabel* pinned_;
    QLabel* goal_;
    QLineEdit* field_;
    QLabel* unit_;
    QToolButton* hold_;
    QToolButton* sweep_;
};

} // namespace feelbench
