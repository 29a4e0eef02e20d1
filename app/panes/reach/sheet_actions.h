#pragma once

#include "app/document/job.h"
#include "core/analysis/metrics_sheet.h"

class QAction;
class QWidget;

namespace feelbench {

class Document;

/// The commands that measure the metrics sheet of the open preset.
class SheetActions : public QObject {
    Q_OBJECT
public:
    SheetActions(Document& document, QWidget* parent);

    Job& job() { return job_; }

    QAction* const save_pdf;
    QAction* const save_csv;
    QAction* const build_gym;

signals:
    void gym_built(const feelbench::Level& level);

private:
    void measure_then(std::function<void(const MetricsSheet&)> use);
    void save(const QString& suggestion, std::string (*render)(const MetricsSheet&));

    Document& document_;
    QWidget* window_;
    Job job_;
};

} // namespace feelbench
