#pragma once

#include "core/analysis/solve.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace feelbench {

/// "1.23", or a dash for a move that never ends.
QString metric_number(double value);

/// One metric on one line: its value, which can be typed over, beside preset B's. Its object name is the key.
class MetricRow : public QWidget {
    Q_OBJECT
public:
    explicit MetricRow(const Metric& metric, QWidget* parent = nullptr);
    ~MetricRow() override;

    const Metric& measured() const { return metric_; }
    void show_values(double value, std::optional<double> pinned);
    /// A held metric keeps its value while others are solved for.
    bool held() const;
    void set_held(bool held);

signals:
    void typed(const QString& text);
    void sweep_requested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit_to_font();

    const Metric& metric_;
    QString shown_;
    QLabel* pinned_;
    QLineEdit* field_;
    QLabel* unit_;
    QToolButton* hold_;
    QToolButton* sweep_;
};

} // namespace feelbench
