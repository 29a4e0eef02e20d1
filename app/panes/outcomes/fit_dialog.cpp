#include "app/panes/outcomes/fit_dialog.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/outcomes/curves.h"
#include "app/panes/outcomes/parameter_checklist.h"
#include "app/panes/outcomes/wording.h"
#include "app/playback/playback.h"
#include "app/widgets/elided_label.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/plot/plot.h"
#include "app/widgets/theme.h"
#include "core/analysis/differences.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QString metres_text(double distance) {
    return distance < 0.01 ? QString("%1 mm").arg(distance * 1000, 0, 'f', 1)
                           : QString("%1 m").arg(distance, 0, 'f', distance < 1 ? 3 : 2);
}

} // namespace

FitDialog::FitDialog(Document& document, Playback& playback, QWidget* parent)
    : QDialog(parent), document_(document), playback_(playback), tape_name_(new ElidedLabel),
      trace_name_(new ElidedLabel), checklist_(new ParameterChecklist(document)),
      in_view_(new QCheckBox(tr("Show the trace in the view and graphs"))), fit_(new QPushButton(tr("Fit"))),
      apply_(new QPushButton(tr("Apply"))), verdict_(text_label({}, TextRole::title)),
      details_(text_label({}, TextRole::muted)), path_plot_(new Plot), height_plot_(new Plot), error_plot_(new Plot),
      comparing_(*this, [this](Job& job) { start_fit(job, {}); }) {
    setObjectName("fit_dialog");
    setWindowTitle(tr("Fit to a Recording"));
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(build_inputs(), 3);
    layout->addLayout(build_results(), 7);
    resize(980, 600);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    checklist_->set_keys({"move.walk_speed", "jump.speed", "jump.gravity"});
    connect(checklist_, &ParameterChecklist::changed, this, &FitDialog::enable_buttons);
    connect(in_view_, &QCheckBox::toggled, this, &FitDialog::show_overlay);
    connect(fit_, &QPushButton::clicked, this, [this] {
        comparing_.job().cancel();
        start_fit(working_, checklist_->keys());
    });
    connect(apply_, &QPushButton::clicked, this,
            [this] { document_.set_preset(Preset(shown_->preset), tr("Fit to a recording")); });
    connect(&working_, &Job::running_changed, this, &FitDialog::enable_buttons);
    connect(&working_, &Job::failed, this, [this](const QString& cause) { show_message(*details_, cause, true); });
    connect(&comparing_.job(), &Job::failed, this, [this](const QString& cause) {
        shown_.reset();
        draw();
        show_message(*details_, tr("%1: %2.").arg(trace_name_->text(), cause), true);
    });
    follow_document();
    draw();
}

QPushButton* FitDialog::file_button(const QString& text, void (FitDialog::*load)(const Path&)) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [this, text, load] {
        const QString file =
            QFileDialog::getOpenFileName(this, text.chopped(1), QSettings().value("fit/folder").toString(),
                                         tr("Tables (*.csv *.tsv *.txt *.log);;All files (*)"));
        if (file.isEmpty())
            return;
        QSettings().setValue("fit/folder", QFileInfo(file).path());
        (this->*load)(path_of(file));
    });
    return button;
}

QLayout* FitDialog::build_inputs() {
    tape_name_->setText(tr("The current take"));
    trace_name_->setText(tr("None yet"));
    in_view_->setChecked(true);
    auto* layout = new QVBoxLayout;
    const auto add_file = [&](const QString& heading, QLabel* name, QPushButton* button) {
        auto* line = new QHBoxLayout;
        line->addWidget(name, 1);
        line->addWidget(button);
        layout->addWidget(text_label(heading, TextRole::heading));
        layout->addLayout(line);
        layout->addSpacing(6);
    };
    add_file(tr("1. What was pressed"), tape_name_, file_button(tr("Open Take…"), &FitDialog::load_tape));
    add_file(tr("2. What the game did"), trace_name_, file_button(tr("Open Trace…"), &FitDialog::load_trace));
    layout->addWidget(text_label(tr("3. What may change"), TextRole::heading));
    layout->addWidget(checklist_, 1);
    layout->addWidget(in_view_);
    return layout;
}

QLayout* FitDialog::build_results() {
    verdict_->setObjectName("verdict");
    details_->setObjectName("details");
    fit_->setObjectName("fit");
    apply_->setObjectName("apply");
    path_plot_->setObjectName("path");
    error_plot_->setObjectName("error");
    path_plot_->set_equal_scales(true);
    path_plot_->set_axis_labels(tr("Seen from above (m)"), {});
    height_plot_->set_axis_labels({}, tr("Height (m)"));
    error_plot_->set_axis_labels({}, tr("Error (m)"));
    for (Plot* plot : {height_plot_, error_plot_})
        plot->set_x_suffix(" s");
    for (Plot* plot : {path_plot_, height_plot_, error_plot_})
        plot->set_placeholder(tr("No trace"));
    auto* plots = new QGridLayout;
    plots->addWidget(path_plot_, 0, 0, 2, 1);
    plots->addWidget(height_plot_, 0, 1);
    plots->addWidget(error_plot_, 1, 1);
    plots->setColumnStretch(0, 2);
    plots->setColumnStretch(1, 3);

    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(new JobBar(working_, tr("Working")), 100);
    buttons->addStretch(1);
    for (QPushButton* button : {fit_, apply_, close})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout;
    layout->addWidget(verdict_);
    layout->addWidget(details_);
    layout->addLayout(plots, 1);
    layout->addLayout(buttons);
    return layout;
}

void FitDialog::follow_document() {
    connect(&document_, &Document::preset_changed, this, &FitDialog::forget_fit);
    connect(&document_, &Document::world_changed, this, &FitDialog::forget_fit);
    connect(&playback_, &Playback::take_replaced, this, [this] {
        tape_name_->setText(tr("The current take"));
        forget_fit();
    });
    connect(&document_, &Document::opened, this, [this] { playback_.set_overlays(objectName(), {}); });
    connect(&theme(), &Theme::changed, this, &FitDialog::draw);
}

void FitDialog::load_tape(const Path& file) {
    try {
        playback_.load_take(to_text(file));
        tape_name_->setText(qt_path(file.filename()));
    } catch (const Error& error) {
        show_message(*details_, qt_text(error.what()), true);
    }
}

void FitDialog::load_trace(const Path& file) {
    working_.start([file](JobControl&) { return std::make_shared<const Trace>(read_trace(file)); },
                   [this, file](std::shared_ptr<const Trace> trace) {
                       recorded_ = std::move(trace);
                       trace_name_->setText(qt_path(file.filename()));
                       comparing_.restart();
                   });
}

void FitDialog::settle() {
    working_.wait();
    comparing_.settle();
}

void FitDialog::showEvent(QShowEvent*) {
    // A take that went on growing would no longer be the one that was fitted.
    if (playback_.recording())
        playback_.pause();
}

void FitDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        working_.cancel();
}

void FitDialog::start_fit(Job& job, const std::vector<std::string>& keys) {
    if (!recorded_)
        return;
    const auto work = [preset = document_.preset(), keys, take = Playthrough{playback_.world(), playback_.take()},
                       recorded = recorded_](JobControl& control) {
        return fit(preset, keys, take, *recorded, [&](double done) { return control.report(done); });
    };
    job.start(work, [this](Fitted fitted) {
        shown_ = std::move(fitted);
        draw();
        show_overlay();
    });
}

void FitDialog::forget_fit() {
    if (recorded_)
        working_.cancel();
    apply_->setEnabled(false);
    comparing_.invalidate();
}

void FitDialog::draw() {
    std::vector<PlotCurve> paths;
    std::vector<PlotCurve> heights;
    std::vector<PlotCurve> errors;
    if (shown_) {
        const auto add = [&](const QString& name, const QColor& color, const Trajectory& path, Stroke stroke) {
            paths.push_back({name, color, seen_from_above(path), stroke});
            if (path.axes[1])
                heights.push_back({name, color, axis_over_time(path, 1), stroke});
        };
        add(tr("Simulated"), theme().colors().accent, shown_->simulated.front(), Stroke::dashed);
        add(tr("Recorded"), theme().series_color(0), shown_->recorded.front(), Stroke::solid);
        for (int index = 0; index < std::min<int>(std::ssize(shown_->recorded), 4); ++index)
            errors.push_back({qt_text(shown_->recorded[index].name()), theme().series_color(index + 1),
                              plot_points(distances_between(shown_->recorded[index], shown_->simulated[index]))});
    }
    height_plot_->set_placeholder(shown_ ? tr("The trace has no heights") : tr("No trace"));
    path_plot_->set_curves(std::move(paths));
    height_plot_->set_curves(std::move(heights));
    error_plot_->set_curves(std::move(errors));
    describe();
    enable_buttons();
}

void FitDialog::describe() {
    if (!shown_) {
        verdict_->setText(tr("Match a recording from a game"));
        return show_message(*details_,
                            tr("Open the input that was played and the positions that the game logged, as CSV. "
                               "They are played on the level that is open."));
    }
    const TraceGap error = shown_->after.overall();
    verdict_->setText(tr("Error: %1 RMS, %2 at worst").arg(metres_text(error.rms), metres_text(error.worst)));
    QStringList notes;
    if (shown_->preset != document_.preset() && !shown_->is_good())
        notes << tr("No good fit was found. Let more change, or check the level, the controls and the units.");
    if (const QStringList changes = change_phrases(document_.preset(), shown_->preset); !changes.isEmpty())
        notes << tr("Down from %1 RMS, by: %2.").arg(metres_text(shown_->before.overall().rms), changes.join("; "));
    notes << (error.parted_at ? tr("The two first part by a centimetre at %1 s.").arg(*error.parted_at, 0, 'f', 2)
                              : tr("The two never part by as much as a centimetre."));
    for (const std::string& key : shown_->without_effect)
        if (const Param* param = document_.row(key))
            notes << tr("This take says nothing about %1.").arg(qt_text(full_label(document_.preset(), *param)));
    if (shown_->shift != Vec3(0))
        notes << tr("The trace was moved %1 to begin at the spawn.").arg(metres_text(glm::length(shown_->shift)));
    if (shown_->turn != 0)
        notes << tr("It was turned %1° to set off the same way.").arg(std::abs(shown_->turn), 0, 'f', 1);
    if (recorded_->front().times.back() > shown_->recorded.front().times.back() + 0.1)
        notes << tr("The trace outlasts the take; open the take that goes with it.");
    show_message(*details_, notes.join(' '));
}

void FitDialog::show_overlay() {
    std::vector<Overlay> overlays;
    if (shown_ && in_view_->isChecked())
        overlays.push_back({tr("Recorded"), theme().series_color(0), history_of(shown_->recorded)});
    playback_.set_overlays(objectName(), std::move(overlays));
}

void FitDialog::enable_buttons() {
    fit_->setEnabled(shown_ && !working_.running() && !checklist_->keys().empty());
    apply_->setEnabled(shown_ && !working_.running() && !comparing_.job().running() &&
                       shown_->preset != document_.preset());
}

} // namespace feelbench
