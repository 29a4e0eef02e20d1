#pragma once

#include "app/panes/outcomes/refresher.h"
#include "app/playback/history.h"
#include "core/analysis/audit.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace feelbench {

class Document;
class Playback;
class Plot;

/// The open preset at four tick rates, overlaid, with the parameters to blame and their conversion.
class AuditDialog : public QDialog {
    Q_OBJECT
public:
    AuditDialog(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Blocks until the audit is current. For tests and screenshots.
    void settle() { refresher_.settle(); }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Runs {
        RateAudit audit;
        std::vector<History> histories; ///< one for each audited rate
    };

    void lay_out();
    QLayout* build_plots();
    void audit_again();
    void start_audit(Job& job);
    void show_findings();
    void draw();
    bool plays_take() const;

    Document& document_;
    Playback& playback_;
    QLabel* verdict_;
    QLabel* details_;
    QComboBox* moves_;
    QComboBox* channels_;
    QComboBox* points_;
    Plot* channel_plot_;
    Plot* spread_plot_;
    QTreeWidget* culprits_;
    QPushButton* convert_;
    Runs runs_;
    Refresher refresher_;
};

} // namespace feelbench
