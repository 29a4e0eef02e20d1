#pragma once

#include "app/panes/outcomes/refresher.h"
#include "core/analysis/metrics.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace feelbench {

class Document;
class Playback;
class Plot;

/// A metric plotted against a parameter. A click or a drag on the plot sets the parameter.
class SweepPane : public QWidget {
    Q_OBJECT
public:
    SweepPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Against its likeliest parameter.
    void show_metric(const QString& key);
    /// Blocks until the plot is current. For tests and screenshots.
    void settle() { refresher_.settle(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void lay_out();
    void list_metrics();
    void list_parameters();
    void choose_parameter();
    void read_range();
    void follow_preset(const QString& changed_key);
    void start_sweep(Job& job);
    void set_parameter(double value);
    const Metric& swept_metric() const;
    std::string key() const;

    Document& document_;
    Playback& playback_;
    QComboBox* metrics_;
    QComboBox* parameters_;
    QLineEdit* from_;
    QLineEdit* to_;
    Plot* plot_;
    QStringList listed_; ///< the keys and labels in `parameters_`
    Range range_;
    double marked_ = 0; ///< the parameter's value
    Refresher refresher_;
};

} // namespace feelbench
