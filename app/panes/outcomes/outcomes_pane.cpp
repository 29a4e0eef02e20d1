#include "app/panes/outcomes/outcomes_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/outcomes/metric_row.h"
#include "app/panes/outcomes/wording.h"
#include "app/playback/playback.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/messages.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// These come first, since on a laptop's screen no more can be seen without scrolling.
constexpr std::array headline_metrics{"top_speed",   "time_to_90", "stop_distance",
                                      "jump_height", "air_time",   "jump_distance"};

QString with_unit(const Metric& metric, double value) {
    return QString("%1 %2").arg(metric_number(value), qt_text(metric.unit));
}

QString invitation() {
    return OutcomesPane::tr("Type the value that you want into any of these.");
}

} // namespace

OutcomesPane::OutcomesPane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), message_(text_label(invitation(), TextRole::muted)),
      use_nearest_(new QPushButton(tr("Use the nearest"))), take_timer_(new QTimer(this)),
      flat_(*this, [this](Job& job) { measure_rows(job, false); }),
      over_take_(*this, [this](Job& job) { measure_rows(job, true); }) {
    setObjectName("outcomes");
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(build_rows());
    message_->setObjectName("message");
    use_nearest_->setObjectName("use_nearest");
    use_nearest_->hide();

    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(9, 3, 6, 4);
    footer->setSpacing(4);
    footer->addWidget(new JobBar(solving_, tr("Solving")));
    footer->addWidget(message_);
    footer->addWidget(use_nearest_, 0, Qt::AlignLeft);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(scroll, 1);
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    layout->addWidget(rule);
    layout->addLayout(footer);

    connect(use_nearest_, &QPushButton::clicked, this, [this] { apply(nearest_, tr("Use the nearest solution")); });
    connect(&solving_, &Job::failed, this, [this](const QString& cause) { show_message(*message_, cause, true); });
    connect(&solving_, &Job::running_changed, this, [this](bool running) {
        if (!running)
            typed_.clear();
    });
    follow_document();
    follow_growing_take();
}

void OutcomesPane::settle() {
    solving_.wait();
    if (playback_.duration() != measured_duration_)
        over_take_.invalidate();
    flat_.settle();
    over_take_.settle();
}

QWidget* OutcomesPane::build_rows() {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins(0, 0, 4, 4);
    layout->setSpacing(0);
    for (const Metric& metric : all_metrics()) {
        MetricRow* row = rows_.emplace_back(new MetricRow(metric));
        connect(row, &MetricRow::typed, this, [this, row](const QString& text) { solve_for(*row, text); });
        connect(row, &MetricRow::sweep_requested, this, [this, row] { emit sweep_requested(row->objectName()); });
    }
    for (const std::string_view key : headline_metrics)
        layout->addWidget(&row_of(metric_named(key)));
    std::string_view section;
    for (MetricRow* row : rows_) {
        const Metric& metric = row->measured();
        if (std::ranges::count(headline_metrics, metric.key) > 0)
            continue;
        if (std::exchange(section, metric.section) != metric.section) {
            QLabel* heading =
                text_label(metric.needs_take() ? tr("Camera, over the take") : qt_text(section), TextRole::heading);
            heading->setContentsMargins(9, 8, 0, 2);
            layout->addWidget(heading);
            headings_[section] = heading;
        }
        layout->addWidget(row);
    }
    layout->addStretch();
    return list;
}

MetricRow& OutcomesPane::row_of(const Metric& metric) const {
    return *rows_[&metric - all_metrics().data()];
}

void OutcomesPane::follow_document() {
    const auto measure_again = [this] {
        flat_.invalidate();
        over_take_.invalidate();
    };
    connect(&document_, &Document::pinned_changed, this, measure_again);
    connect(&document_, &Document::world_changed, this, [this] { over_take_.invalidate(); });
    connect(&document_, &Document::preset_changed, this, [this, measure_again] {
        // What was being solved, and what was said of it, belonged to the preset as it was.
        solving_.cancel();
        use_nearest_->hide();
        if (message_->text() != invitation())
            show_message(*message_, invitation());
        measure_again();
    });
    connect(&document_, &Document::opened, this, [this] {
        for (MetricRow* row : rows_)
            row->set_held(false);
    });
}

void OutcomesPane::follow_growing_take() {
    take_timer_->setSingleShot(true);
    connect(take_timer_, &QTimer::timeout, this, [this] { over_take_.invalidate(); });
    connect(&playback_, &Playback::take_replaced, this, [this] { over_take_.restart(); });
    connect(&playback_, &Playback::moved, this, [this] {
        // Each measuring replays the whole take, so a longer one is measured less often.
        if (playback_.duration() != measured_duration_ && !take_timer_->isActive())
            take_timer_->start(static_cast<int>(std::clamp(playback_.duration() * 20, 1000.0, 20'000.0)));
    });
    connect(&playback_, &Playback::transport_changed, this, [this] {
        if (playback_.duration() != measured_duration_)
            over_take_.invalidate();
    });
}

void OutcomesPane::measure_rows(Job& job, bool over_take) {
    std::vector<const Metric*> wanted;
    for (const Metric& metric : all_metrics())
        if (metric.needs_take() == over_take)
            wanted.push_back(&metric);
    const Playthrough take{playback_.world(), over_take ? playback_.take() : Tape{}};
    if (over_take)
        measured_duration_ = playback_.duration();
    const auto work = [wanted, take, a = document_.preset(), b = document_.pinned()](JobControl&) {
        return std::pair(measure(a, wanted, &take), b ? measure(*b, wanted, &take) : Numbers{});
    };
    job.start(work, [this, wanted](const std::pair<Numbers, Numbers>& values) {
        const auto& [a, b] = values;
        const bool dashes = document_.preset().character.dash.mode != DashMode::off;
        std::map<std::string_view, bool> shown;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            MetricRow& row = row_of(*wanted[index]);
            row.show_values(a[index], b.empty() ? std::nullopt : std::optional(b[index]));
            const Metric& metric = row.measured();
            const bool applies = metric.applies(document_.preset()) && (dashes || metric.section != "Dash");
            row.setVisible(applies);
            shown[metric.section] |= applies;
        }
        for (const auto& [section, visible] : shown)
            headings_.at(section)->setVisible(visible);
    });
}

void OutcomesPane::solve_for(MetricRow& row, const QString& text) {
    use_nearest_->hide();
    try {
        const MetricGoal goal = parse_goal((row.objectName() + '=' + text).toStdString());
        std::erase_if(typed_, [&](const MetricGoal& earlier) { return earlier.metric == goal.metric; });
        typed_.insert(typed_.begin(), goal);
    } catch (const Error& error) {
        return show_message(
            *message_, qt_text(error.what()).replace(0, row.objectName().size(), qt_text(row.measured().label)), true);
    }
    start_solving();
}

void OutcomesPane::start_solving() {
    std::vector<const Metric*> held;
    for (const MetricRow* row : rows_)
        if (row->held() && std::ranges::count(typed_, &row->measured(), &MetricGoal::metric) == 0)
            held.push_back(&row->measured());
    const auto work = [goals = typed_, held, preset = document_.preset(),
                       take = Playthrough{playback_.world(), playback_.take()}](JobControl& control) mutable {
        for (const Metric* metric : held)
            if (const double value = measure(preset, *metric, &take); !std::isnan(value))
                goals.push_back({metric, value});
        return std::pair(solve_choosing_keys(preset, goals, &take, [&](double done) { return control.report(done); }),
                         goals);
    };
    solving_.start(work, [this](const auto& result) { take_result(result.first, result.second); });
}

void OutcomesPane::take_result(const Solved& solved, const std::vector<MetricGoal>& goals) {
    if (!solved.missed.empty())
        return offer_nearest(solved, goals);
    for (const MetricGoal& goal : goals)
        row_of(*goal.metric).set_held(true);
    const Metric& metric = *goals.front().metric;
    apply(solved.preset, tr("Solve %1 for %2").arg(qt_text(metric.label), with_unit(metric, goals.front().value)));
}

void OutcomesPane::offer_nearest(const Solved& solved, const std::vector<MetricGoal>& goals) {
    const Metric& metric = *goals.front().metric;
    QStringList others;
    for (const MetricGoal& goal : std::span(goals).subspan(1))
        others << qt_text(goal.metric->label).toLower();
    QString text = tr("%1 cannot reach %2").arg(qt_text(metric.label), with_unit(metric, goals.front().value));
    if (!others.isEmpty())
        text += tr(" while holding %1. Click a lock to let one go.").arg(others.join(", "));
    else if (std::isnan(solved.reached.front()))
        text += '.';
    else
        text += tr("; the nearest is %1.").arg(with_unit(metric, solved.reached.front()));
    show_message(*message_, text, true);
    nearest_ = solved.preset;
    use_nearest_->setVisible(others.isEmpty() && nearest_ != document_.preset());
}

void OutcomesPane::apply(const Preset& preset, const QString& action) {
    const QStringList changes = change_phrases(document_.preset(), preset);
    document_.set_preset(preset, action);
    show_message(*message_, changes.isEmpty() ? tr("It has that value already.") : changes.join("; "));
}

} // namespace feelbench
