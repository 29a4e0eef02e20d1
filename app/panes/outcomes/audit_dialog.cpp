#include "app/panes/outcomes/audit_dialog.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/outcomes/curves.h"
#include "app/panes/outcomes/wording.h"
#include "app/playback/playback.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/plot/plot.h"
#include "app/widgets/theme.h"
#include "core/analysis/compare.h"
#include "core/runs/channels.h"
#include "core/runs/run.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QString rate_name(std::size_t index) {
    return AuditDialog::tr("%1 Hz").arg(audit_rates.at(index));
}

QColor rate_color(std::size_t index) {
    return index + 1 == audit_rates.size() ? theme().colors().accent : theme().series_color(static_cast<int>(index));
}

} // namespace

AuditDialog::AuditDialog(Document& document, Playback& playback, QWidget* parent)
    : QDialog(parent), document_(document), playback_(playback), verdict_(text_label(tr("Running…"), TextRole::title)),
      details_(text_label({}, TextRole::muted)), moves_(new QComboBox), channels_(new QComboBox),
      points_(new QComboBox), channel_plot_(new Plot), spread_plot_(new Plot), culprits_(new QTreeWidget),
      convert_(new QPushButton(tr("Convert All"))), refresher_(*this, [this](Job& job) { start_audit(job); }) {
    setObjectName("audit_dialog");
    setWindowTitle(tr("Frame-Rate Audit"));
    moves_->addItems({tr("Standard moves on flat ground"), tr("The current take, drawn in the view")});
    for (const Channel& channel : channels())
        channels_->addItem(qt_text(channel.label));
    lay_out();
    resize(980, 600);

    connect(moves_, &QComboBox::currentIndexChanged, this, &AuditDialog::audit_again);
    connect(channels_, &QComboBox::currentIndexChanged, this, &AuditDialog::draw);
    connect(points_, &QComboBox::activated, this, &AuditDialog::draw);
    connect(&theme(), &Theme::changed, this, &AuditDialog::draw);
    connect(&document, &Document::preset_changed, this, &AuditDialog::audit_again);
    connect(&document, &Document::world_changed, this, &AuditDialog::audit_again);
    connect(&playback, &Playback::take_replaced, this, &AuditDialog::audit_again);
    connect(&refresher_.job(), &Job::failed, this,
            [this](const QString& cause) { show_message(*details_, cause, true); });
    connect(convert_, &QPushButton::clicked, this,
            [this] { document_.set_preset(runs_.audit.converted, tr("Convert for any frame rate")); });
    connect(culprits_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        const std::string key = item->data(0, Qt::UserRole).toString().toStdString();
        document_.select_parameter(document_.row(key) ? key : key + ".law");
    });
}

QLayout* AuditDialog::build_plots() {
    channel_plot_->setObjectName("channel");
    spread_plot_->setObjectName("spread");
    auto* grid = new QGridLayout;
    const auto add = [&](int column, const QString& caption, QComboBox* choice, Plot* plot) {
        auto* line = new QHBoxLayout;
        line->addWidget(text_label(caption, TextRole::heading));
        line->addWidget(choice);
        line->addStretch();
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choice->setMaxVisibleItems(24);
        plot->set_x_suffix(" s");
        grid->addLayout(line, 0, column);
        grid->addWidget(plot, 1, column);
        grid->setColumnStretch(column, 1);
    };
    add(0, tr("At each rate"), channels_, channel_plot_);
    add(1, tr("Distance from the %1 Hz run").arg(audit_rates.back()), points_, spread_plot_);
    grid->setRowStretch(1, 1);
    return grid;
}

void AuditDialog::lay_out() {
    verdict_->setObjectName("verdict");
    moves_->setObjectName("moves");
    convert_->setObjectName("convert");
    convert_->setEnabled(false);
    convert_->setToolTip(
        tr("Keeps the feel at the preset's own tick rate, and gives it at every other. Undo takes it back."));
    culprits_->setHeaderLabels({tr("To blame"), tr("Because it"), tr("Converts to")});
    culprits_->setRootIsDecorated(false);
    culprits_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(moves_);
    buttons->addWidget(new JobBar(refresher_.job(), tr("Running")), 100);
    buttons->addStretch(1);
    for (QPushButton* button : {convert_, close}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(verdict_);
    layout->addWidget(details_);
    layout->addLayout(build_plots(), 1);
    layout->addWidget(culprits_);
    layout->addLayout(buttons);
}

bool AuditDialog::plays_take() const {
    return moves_->currentIndex() == 1;
}

void AuditDialog::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    playback_.set_overlays(objectName(), {});
    audit_again();
}

void AuditDialog::audit_again() {
    convert_->setEnabled(false);
    refresher_.restart();
}

void AuditDialog::start_audit(Job& job) {
    const Playthrough take = plays_take() ? Playthrough{playback_.world(), playback_.take()} : audit_moves();
    const auto work = [preset = document_.preset(), take](JobControl& control) {
        Runs runs{audit(preset, take, [&](double done) { return control.report(done / 2); })};
        for (std::size_t index = 0; index < audit_rates.size() && control.report(0.5 + 0.1 * index); ++index) {
            History& history = runs.histories.emplace_back();
            run_tape(audited_at(preset, audit_rates.at(index)), *take.world, take.tape,
                     [&](const State& state) { history.append(state); });
        }
        return runs;
    };
    job.start(work, [this](Runs runs) {
        runs_ = std::move(runs);
        show_findings();
        draw();
    });
}

void AuditDialog::show_findings() {
    const RateAudit& found = runs_.audit;
    verdict_->setText(found.alike() ? tr("It behaves alike at 30, 60, 144 and 240 Hz")
                                    : tr("It feels different at other frame rates"));
    QStringList spreads;
    for (const std::vector<RateSpread>& kind : {found.spreads, found.courses})
        for (const RateSpread& spread : kind)
            spreads << (spread.worst <= spread.allowed ? tr("%1 %2 m, within the %3 m expected at these tick rates")
                                                       : tr("%1 %2 m, beyond the %3 m expected at these tick rates"))
                           .arg(qt_text(spread.name))
                           .arg(spread.worst, 0, 'f', 2)
                           .arg(spread.allowed, 0, 'f', 2);
    if (found.skipped_agents())
        spreads << tr("agents not compared, as they react to their neighbours or find paths");
    const bool incurable = !found.alike() && found.culprits.empty();
    show_message(
        *details_,
        tr("Furthest apart: %1.").arg(spreads.join("; ")) +
            (incurable ? tr(" No conversion removes this: run the game at the preset's own tick rate.") : QString()),
        !found.alike());

    culprits_->clear();
    for (const RateCulprit& culprit : found.culprits) {
        auto* item =
            new QTreeWidgetItem(culprits_, {qt_text(culprit.label), qt_text(culprit.cause), qt_text(culprit.remedy)});
        item->setData(0, Qt::UserRole, qt_text(culprit.key));
    }
    culprits_->setVisible(!found.culprits.empty());
    culprits_->setFixedHeight(culprits_->header()->sizeHint().height() +
                              culprits_->sizeHintForRow(0) * std::min(culprits_->topLevelItemCount(), 6) + 16);
    convert_->setEnabled(!found.culprits.empty());

    // It opens on the point that strays most, and then stays on what the user chose.
    if (points_->count() == std::ssize(found.runs.front()))
        return;
    points_->clear();
    for (const Trajectory& path : found.runs.front())
        points_->addItem(capitalised(qt_text(path.name())));
    const auto worst = std::ranges::max_element(found.spreads, {}, &RateSpread::worst);
    points_->setCurrentIndex(static_cast<int>(worst - found.spreads.begin()));
}

void AuditDialog::draw() {
    const auto column = static_cast<std::size_t>(channels_->currentIndex());
    const QString unit = qt_text(channels()[column].unit);
    std::vector<PlotCurve> values;
    std::vector<PlotCurve> distances;
    std::vector<Overlay> overlays;
    for (std::size_t index = 0; index < runs_.histories.size(); ++index) {
        const History& history = runs_.histories[index];
        const Trajectory& path = runs_.audit.runs[index][points_->currentIndex()];
        const Trajectory& finest = runs_.audit.runs.back()[points_->currentIndex()];
        values.push_back({rate_name(index), rate_color(index), channel_over_time(history, column)});
        if (&path != &finest)
            distances.push_back({rate_name(index), rate_color(index), plot_points(distances_between(path, finest))});
        if (plays_take() && isVisible())
            overlays.push_back({rate_name(index), rate_color(index), history});
    }
    if (!runs_.histories.empty()) {
        // It also sets the scale, so that a harmless difference looks small.
        const Trajectory& path = runs_.audit.runs.back()[points_->currentIndex()];
        const double allowed = runs_.audit.spreads.at(static_cast<std::size_t>(path.of)).allowed;
        distances.push_back(
            {tr("Expected"), theme().colors().muted, {{0, allowed}, {path.times.back(), allowed}}, Stroke::dashed});
    }
    channel_plot_->set_axis_labels({}, unit);
    channel_plot_->set_curves(std::move(values));
    spread_plot_->set_axis_labels({}, "m");
    spread_plot_->set_curves(std::move(distances));
    playback_.set_overlays(objectName(), std::move(overlays));
}

} // namespace feelbench
