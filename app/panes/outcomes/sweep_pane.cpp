#include "app/panes/outcomes/sweep_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/outcomes/curves.h"
#include "app/playback/playback.h"
#include "app/widgets/labels.h"
#include "app/widgets/param_text.h"
#include "app/widgets/plot/plot.h"
#include "app/widgets/theme.h"
#include "core/analysis/differences.h"
#include "core/analysis/solve.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr int sweep_points = 61;

QString axis_label(std::string_view name, std::string_view unit) {
    return unit.empty() ? qt_text(name) : QString("%1 (%2)").arg(qt_text(name), qt_text(unit));
}

/// How many round steps make one unit, for a hundred steps or more across `range`.
double steps_per_unit(const Param& param, const Range& range) {
    return param.kind == Param::Kind::integer ? 1
                                              : std::pow(10.0, -std::floor(std::log10((range.max - range.min) / 100)));
}

/// The part of the slider near `value`. At its far ends a metric can be so large that it flattens the rest.
Range range_round(const Param& param, double value) {
    const Range whole{std::min(param.slider.min, value), std::max(param.slider.max, value)};
    if (value < (whole.max - whole.min) / 50 || param.kind == Param::Kind::integer)
        return whole;
    const double steps = steps_per_unit(param, whole) / 10;
    return {std::max(whole.min, std::floor(value / 3 * steps) / steps),
            std::min(whole.max, std::ceil(value * 3 * steps) / steps)};
}

} // namespace

SweepPane::SweepPane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), metrics_(new QComboBox), parameters_(new QComboBox),
      from_(new QLineEdit), to_(new QLineEdit), plot_(new Plot),
      refresher_(*this, [this](Job& job) { start_sweep(job); }) {
    setObjectName("sweep");
    lay_out();
    list_metrics();
    show_metric("jump_height");

    connect(metrics_, &QComboBox::activated, this, [this] { show_metric(metrics_->currentData().toString()); });
    connect(parameters_, &QComboBox::activated, this, &SweepPane::choose_parameter);
    connect(from_, &QLineEdit::editingFinished, this, &SweepPane::read_range);
    connect(to_, &QLineEdit::editingFinished, this, &SweepPane::read_range);
    connect(plot_, &Plot::picked, this, &SweepPane::set_parameter);
    connect(&document, &Document::preset_changed, this, &SweepPane::follow_preset);
    connect(&document, &Document::opened, this, &SweepPane::choose_parameter);
    const auto sweep_again = [this] { refresher_.invalidate(); };
    connect(&document, &Document::pinned_changed, this, sweep_again);
    connect(&theme(), &Theme::changed, this, sweep_again);
    const auto follow_take = [this] {
        if (swept_metric().needs_take())
            refresher_.invalidate();
    };
    connect(&document, &Document::world_changed, this, follow_take);
    connect(&playback, &Playback::take_replaced, this, follow_take);
    connect(&playback, &Playback::transport_changed, this, follow_take);
}

void SweepPane::lay_out() {
    metrics_->setObjectName("metric");
    parameters_->setObjectName("parameter");
    from_->setObjectName("from");
    to_->setObjectName("to");
    for (QComboBox* box : {metrics_, parameters_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(18);
        box->setMaxVisibleItems(24);
    }
    auto* range = new QHBoxLayout;
    range->addWidget(from_);
    range->addWidget(new QLabel(tr("to")));
    range->setSpacing(6);
    range->addWidget(to_);
    for (QLineEdit* end : {from_, to_})
        end->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* form = new QFormLayout;
    form->setContentsMargins(9, 8, 0, 4);
    form->setVerticalSpacing(4);
    form->addRow(tr("Plot"), metrics_);
    form->addRow(tr("against"), parameters_);
    form->addRow(tr("from"), range);
    form->addRow(text_label(tr("Click the plot to set the parameter."), TextRole::muted));
    plot_->installEventFilter(this);
    plot_->setMinimumHeight(125);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(form);
    layout->addWidget(plot_, 1);
}

void SweepPane::list_metrics() {
    const std::vector<AgentGroup>& groups = document_.preset().agents;
    const QVariant chosen = metrics_->currentData();
    metrics_->clear();
    for (const Metric* metric : metrics_of(document_.preset(), true)) {
        QString label = qt_text(metric->label);
        if (metric->group >= 0 && groups.size() > 1)
            label += ": " + qt_text(groups[metric->group].name);
        metrics_->addItem(label, qt_text(metric->key));
    }
    metrics_->setCurrentIndex(std::max(metrics_->findData(chosen), 0));
}

void SweepPane::show_metric(const QString& key) {
    metrics_->setCurrentIndex(std::max(metrics_->findData(key), 0));
    list_parameters();
    parameters_->setCurrentIndex(0);
    choose_parameter();
}

const Metric& SweepPane::swept_metric() const {
    return metric_named(metrics_->currentData().toString().toStdString());
}

std::string SweepPane::key() const {
    return parameters_->currentData().toString().toStdString();
}

void SweepPane::list_parameters() {
    std::vector<std::string> keys = applicable_solve_keys(document_.preset(), swept_metric());
    const auto suggested = static_cast<int>(keys.size());
    for (const Param& param : document_.rows().params) {
        const bool bears = param.tab == "Character" || param.key == "tick_rate" ||
                           (param.tab == "Camera" && swept_metric().needs_take()) ||
                           param.key.starts_with("agents." + std::to_string(swept_metric().group) + ".");
        if (bears && param.is_numeric() && param.applies && std::ranges::count(keys, param.key) == 0)
            keys.push_back(param.key);
    }
    QStringList listed;
    for (const std::string& key : keys)
        listed << qt_text(key) << qt_text(full_label(document_.preset(), *document_.row(key)));
    if (listed == std::exchange(listed_, listed))
        return;
    const QVariant chosen = parameters_->currentData();
    const QString chosen_label = parameters_->currentText();
    parameters_->clear();
    for (int index = 0; index < listed.size(); index += 2)
        parameters_->addItem(listed[index + 1], listed[index]);
    if (suggested > 0)
        parameters_->insertSeparator(suggested);
    parameters_->setCurrentIndex(std::max(parameters_->findData(chosen), 0));
    // A smoothing's amount keeps its key when the law changes, but not its label, unit or range.
    if (parameters_->currentText() != chosen_label)
        choose_parameter();
}

void SweepPane::choose_parameter() {
    const Param& param = *document_.row(key());
    const double value = std::get<double>(param.get());
    range_ = range_round(param, value);
    marked_ = value;
    from_->setText(rounded_text(range_.min));
    to_->setText(rounded_text(range_.max));
    plot_->set_cursor(value);
    plot_->set_curves({});
    plot_->set_axis_labels(axis_label(param.label, param.unit), qt_text(swept_metric().unit));
    plot_->fit();
    refresher_.restart();
}

void SweepPane::read_range() {
    if (!from_->isModified() && !to_->isModified())
        return;
    const Param& row = *document_.row(key());
    const auto read = [&](const QLineEdit* field, double old) {
        try {
            return std::clamp(std::get<double>(parse_value(row, field->text().toStdString())), row.valid.min,
                              row.valid.max);
        } catch (const Error& error) {
            document_.notify(tr("The sweep's range: %1").arg(qt_text(error.what())), Document::Severity::warning);
            return old;
        }
    };
    const double from = read(from_, range_.min);
    const double to = read(to_, range_.max);
    if (from != to)
        range_ = {std::min(from, to), std::max(from, to)};
    from_->setText(rounded_text(range_.min));
    to_->setText(rounded_text(range_.max));
    plot_->fit();
    refresher_.restart();
}

void SweepPane::follow_preset(const QString& changed_key) {
    list_metrics();
    list_parameters();
    const double value = std::get<double>(document_.row(key())->get());
    if (std::exchange(marked_, value) != value && (value < range_.min || value > range_.max))
        return choose_parameter();
    plot_->set_cursor(value);
    if (changed_key != qt_text(key()))
        refresher_.invalidate();
}

void SweepPane::start_sweep(Job& job) {
    const Playthrough take{playback_.world(), swept_metric().needs_take() ? playback_.take() : Tape{}};
    const auto work = [a = document_.preset(), b = document_.pinned(), key = key(), range = range_,
                       &metric = swept_metric(), take](JobControl& control) {
        const auto run = [&](const Preset& preset) {
            return sweep(preset, key, range, sweep_points, metric, &take, [&](double) { return !control.cancelled(); });
        };
        return std::pair(run(a), b ? run(*b) : Points{});
    };
    job.start(work, [this](const std::pair<Points, Points>& points) {
        const QString unit = qt_text(swept_metric().unit);
        std::vector<PlotCurve> curves{
            {qt_text(swept_metric().label), theme().colors().accent, plot_points(points.first), Stroke::solid, unit}};
        if (!points.second.empty())
            curves.push_back({tr("B"), theme().colors().ghost, plot_points(points.second), Stroke::dashed, unit});
        plot_->set_curves(std::move(curves));
    });
}

void SweepPane::set_parameter(double value) {
    const Param& param = *document_.row(key());
    const double per_unit = steps_per_unit(param, range_);
    const double rounded = std::round(std::clamp(value, range_.min, range_.max) * per_unit) / per_unit;
    document_.set_value(key(), std::clamp(rounded, range_.min, range_.max), Document::Edit::drag);
}

bool SweepPane::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease)
        document_.end_drag();
    return false;
}

} // namespace feelbench
