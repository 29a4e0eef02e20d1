#pragma once

#include "app/panes/outcomes/refresher.h"
#include "core/analysis/fit.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace feelbench {

class Document;
class ParameterChecklist;
class Playback;
class Plot;

/// Lays a trace from a game over the take, and finds the parameters that make the two agree.
class FitDialog : public QDialog {
    Q_OBJECT
public:
    FitDialog(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// The tape becomes the take. A file that cannot be read is reported in the dialog.
    void load_tape(const Path& file);
    void load_trace(const Path& file);
    /// Blocks until loading, fitting and comparing are done. For tests and screenshots.
    void settle();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* build_inputs();
    QLayout* build_results();
    QPushButton* file_button(const QString& text, void (FitDialog::*load)(const Path&));
    void follow_document();
    void start_fit(Job& job, const std::vector<std::string>& keys);
    void forget_fit();
    void draw();
    void describe();
    void show_overlay();
    void enable_buttons();

    Document& document_;
    Playback& playback_;
    QLabel* tape_name_;
    QLabel* trace_name_;
    ParameterChecklist* checklist_;
    QCheckBox* in_view_;
    QPushButton* fit_;
    QPushButton* apply_;
    QLabel* verdict_;
    QLabel* details_;
    Plot* path_plot_;
    Plot* height_plot_;
    Plot* error_plot_;
    std::shared_ptr<const Trace> recorded_;
    std::optional<Fitted> shown_; ///< a fit, or else the open preset as it is
    Job working_;
    Refresher comparing_;
};

} // namespace feelbench
