#include "app/panes/outcomes/outcomes_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/outcomes/metric_row.h"
#include "app/panes/outcomes/wording.h"
#include "app/playback/playback.h"
#include "app/widgets/icons.h"
#include "app/widgets/job_bar.h"
#include "app/widgets/labels.h"
#include "app/widgets/theme.h"
#include "core/analysis/agent_outcomes.h"
#include "core/analysis/differences.h"
#include "core/io/round_numbers.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// These come first, since on a laptop's screen no more can be seen without scrolling.
constexpr std::array headline_metrics{"top_speed",   "time_to_90", "stop_distance",
                                      "jump_height", "air_time",   "jump_distance"};

bool is_headline(const Metric& metric) {
    return std::ranges::count(headline_metrics, metric.key) > 0;
}

QString with_unit(const Metric& metric, double value) {
    return QString("%1 %2").arg(metric_number(value), qt_text(metric.unit));
}

QString goal_phrase(const MetricGoal& goal) {
    return QString("%1 %2 %3").arg(qt_text(goal.metric->label), goal_range(goal), qt_text(goal.metric->unit));
}

QString invitation() {
    return OutcomesPane::tr("Type a goal into any of these: 2, <0.5 or 1.9..2.1.");
}

} // namespace

OutcomesPane::OutcomesPane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), message_(text_label(invitation(), TextRole::muted)),
      broken_(text_label({}, TextRole::warning)), mend_(new QPushButton(tr("Mend the goals"))),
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
    broken_->setObjectName("broken");
    broken_->hide();
    mend_->setObjectName("mend");
    mend_->hide();
    QToolButton* keep = icon_button("settings", tr("Choose the parameters that the solver leaves alone"));
    keep->setObjectName("keep");
    keep->setPopupMode(QToolButton::InstantPopup);
    keep->setMenu(new QMenu(keep));
    connect(keep->menu(), &QMenu::aboutToShow, this, [this, keep] { list_kept_keys(*keep->menu()); });
    auto* message_line = new QHBoxLayout;
    message_line->addWidget(message_, 1);
    message_line->addWidget(keep, 0, Qt::AlignTop);
    auto* broken_line = new QHBoxLayout;
    broken_line->addWidget(broken_, 1);
    broken_line->addWidget(mend_);

    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(9, 3, 6, 4);
    footer->setSpacing(4);
    footer->addWidget(new JobBar(solving_, tr("Solving")));
    footer->addLayout(broken_line);
    footer->addLayout(message_line);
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
    connect(mend_, &QPushButton::clicked, this, &OutcomesPane::start_solving);
    connect(&theme(), &Theme::changed, this, &OutcomesPane::show_goals);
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

void OutcomesPane::show_agents(bool only) {
    if (std::exchange(only_agents_, only) == only)
        return;
    if (!solving_.running())
        drop_solution();
    flat_.invalidate();
    over_take_.invalidate();
}

QWidget* OutcomesPane::build_rows() {
    auto* list = new QWidget;
    list_ = new QVBoxLayout(list);
    list_->setContentsMargins(0, 0, 4, 4);
    list_->setSpacing(0);
    for (const std::string_view key : headline_metrics)
        add_row(metric_named(key), list_->count());
    for (const Metric& metric : all_metrics())
        if (!is_headline(metric))
            add_row(metric, list_->count());
    list_->addStretch();
    return list;
}

int OutcomesPane::add_row(const Metric& metric, int place) {
    if (const Section section{metric.section, metric.group}; !is_headline(metric) && !headings_.contains(section)) {
        QLabel* heading =
            text_label(metric.needs_take() ? tr("Camera, over the take") : qt_text(metric.section), TextRole::heading);
        heading->setContentsMargins(9, 8, 0, 2);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        list_->insertWidget(place++, heading);
        headings_[section] = heading;
    }
    MetricRow* row = rows_.emplace_back(new MetricRow(metric));
    connect(row, &MetricRow::typed, this, [this, row](const QString& text) { solve_for(*row, text); });
    connect(row, &MetricRow::goal_toggled, this, [this, row](bool wanted) { toggle_goal(*row, wanted); });
    connect(row, &MetricRow::sweep_requested, this, [this, row] { emit sweep_requested(row->objectName()); });
    list_->insertWidget(place, row);
    return place + 1;
}

/// A group's rows are made when a preset first has it, or has a goal for it. They go before the camera's.
void OutcomesPane::add_rows_of_groups() {
    std::vector<const Metric*> wanted = metrics_of(document_.preset(), false);
    for (const OutcomeGoal& goal : document_.preset().goals)
        wanted.push_back(find_metric(goal.metric));
    int place = list_->indexOf(headings_.at({"Camera", -1}));
    for (const Metric* metric : wanted)
        if (metric && !headings_.contains({metric->section, metric->group}) && metric->group > 0)
            for (const Metric& of_group : agent_metrics(metric->group))
                place = add_row(of_group, place);
}

MetricRow& OutcomesPane::row_of(const Metric& metric) const {
    return **std::ranges::find(rows_, &metric, [](const MetricRow* row) { return &row->measured(); });
}

void OutcomesPane::drop_solution() {
    solving_.cancel();
    use_nearest_->hide();
    if (message_->text() != invitation())
        show_message(*message_, invitation());
}

void OutcomesPane::follow_document() {
    const auto measure_again = [this] {
        flat_.invalidate();
        over_take_.invalidate();
    };
    connect(&document_, &Document::pinned_changed, this, measure_again);
    connect(&document_, &Document::world_changed, this, [this] { over_take_.invalidate(); });
    connect(&document_, &Document::preset_changed, this, [this, measure_again] {
        drop_solution(); // it belonged to the preset as it was
        measure_again();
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
    add_rows_of_groups();
    for (const MetricRow* row : rows_)
        if (row->measured().needs_take() == over_take)
            wanted.push_back(&row->measured());
    const Playthrough take{playback_.world(), over_take ? playback_.take() : Tape{}};
    if (over_take)
        measured_duration_ = playback_.duration();
    const auto work = [wanted, take, a = document_.preset(), b = document_.pinned()](JobControl&) {
        return std::pair(measure(a, wanted, &take), b ? measure(*b, wanted, &take) : Numbers{});
    };
    job.start(work, [this, wanted](const std::pair<Numbers, Numbers>& values) {
        const auto& [a, b] = values;
        const bool dashes = document_.preset().character.dash.mode != DashMode::off;
        std::map<Section, bool> shown;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            MetricRow& row = row_of(*wanted[index]);
            row.show_values(a[index], b.empty() ? std::nullopt : std::optional(b[index]));
            const Metric& metric = row.measured();
            const bool applies = (metric.applies(document_.preset()) && (dashes || metric.section != "Dash")) ||
                                 std::ranges::count(document_.preset().goals, metric.key, &OutcomeGoal::metric) > 0;
            const bool listed = applies && (!only_agents_ || metric.group >= 0 || document_.preset().agents.empty());
            row.setVisible(listed);
            if (!is_headline(metric))
                shown[{metric.section, metric.group}] |= listed;
        }
        const std::vector<AgentGroup>& groups = document_.preset().agents;
        for (const auto& [section, visible] : shown) {
            QLabel* heading = headings_.at(section);
            heading->setVisible(visible);
            if (const int group = section.second; group >= 0)
                heading->setText(group < std::ssize(groups) ? tr("Agents: %1").arg(qt_text(groups[group].name))
                                                            : tr("Agents: no such group"));
        }
        show_goals();
    });
}

void OutcomesPane::show_goals() {
    std::vector<MetricGoal> goals;
    QString trouble;
    try {
        goals = saved_goals(document_.preset());
    } catch (const Error& error) {
        trouble = qt_text(error.what());
    }
    QStringList broken;
    for (MetricRow* row : rows_) {
        const auto goal = std::ranges::find(goals, &row->measured(), &MetricGoal::metric);
        const bool is_broken = goal != goals.end() && !goal->is_met_by(row->value(), document_.preset().dt());
        row->show_goal(goal == goals.end() ? std::nullopt : std::optional(*goal), is_broken);
        if (is_broken)
            broken << qt_text(row->measured().label).toLower();
    }
    show_message(*broken_, broken.isEmpty() ? trouble : tr("Broken: %1").arg(broken.join(", ")), true);
    mend_->setVisible(!broken.isEmpty());
}

void OutcomesPane::toggle_goal(const MetricRow& row, bool wanted) {
    Preset preset = document_.preset();
    if (!wanted)
        remove_goal(preset, row.measured());
    else if (!std::isnan(row.value()))
        save_goal(preset, {&row.measured(), rounded_to(std::clamp(row.value(), 0.0, largest_value), 3)});
    document_.set_preset(
        preset, (wanted ? tr("Add a Goal for %1") : tr("Remove the Goal for %1")).arg(qt_text(row.measured().label)));
    show_goals();
}

void OutcomesPane::list_kept_keys(QMenu& menu) {
    menu.clear();
    menu.addAction(tr("The solver leaves alone:"))->setEnabled(false);
    const std::vector<std::string> kept = kept_keys(document_.preset());
    for (const Param& param : document_.rows().params) {
        const auto is_solved_by_it = [&](const MetricRow* row) {
            return std::ranges::count(row->measured().solve_keys, param.key) > 0;
        };
        const bool is_kept = std::ranges::count(kept, param.key) > 0;
        if (!is_kept && !(param.applies && std::ranges::any_of(rows_, is_solved_by_it)))
            continue;
        QAction* action =
            menu.addAction(qt_text(full_label(document_.preset(), param)), this, [this, key = param.key](bool keep) {
                Preset preset = document_.preset();
                set_kept(preset, key, keep);
                document_.set_preset(preset, tr("Change What the Solver Leaves Alone"));
            });
        action->setObjectName(qt_text(param.key));
        action->setCheckable(true);
        action->setChecked(is_kept);
    }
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
    const auto work = [goals = typed_, preset = document_.preset(),
                       take = Playthrough{playback_.world(), playback_.take()}](JobControl& control) mutable {
        for (const MetricGoal& goal : goals)
            save_goal(preset, goal);
        for (const MetricGoal& goal : saved_goals(preset))
            if (std::ranges::count(goals, goal.metric, &MetricGoal::metric) == 0 && goal.metric->applies(preset))
                goals.push_back(goal);
        const Progress progress = [&](double done) { return control.report(done); };
        const Solved solved = solve_choosing_keys(preset, goals, &take, part_of(progress, 0, 0.5));
        return std::pair(solved, solved.missed.empty()
                                     ? Conflict{}
                                     : find_conflict(preset, goals, {}, &take, part_of(progress, 0.5, 1)));
    };
    const QString action = typed_.empty() ? tr("Mend the Goals") : tr("Solve for %1").arg(goal_phrase(typed_.front()));
    solving_.start(work, [this, action](const auto& result) {
        const auto& [solved, conflict] = result;
        if (!solved.missed.empty())
            return explain_conflict(solved, conflict);
        apply(solved.preset, action);
        for (const std::string& warning : solved.warnings)
            show_message(*message_, tr("%1. Note that %2.").arg(message_->text(), qt_text(warning)), true);
    });
}

void OutcomesPane::explain_conflict(const Solved& solved, const Conflict& conflict) {
    const MetricGoal& first = conflict.goals.front();
    QStringList others;
    for (const MetricGoal& goal : std::span(conflict.goals).subspan(1))
        others << qt_text(goal.metric->label).toLower();
    const double nearest = first.metric->needs_take() ? solved.reached.front() : measure(solved.preset, *first.metric);
    QString text = tr("%1 cannot be met").arg(goal_phrase(first));
    if (!others.isEmpty())
        text += tr(" together with the goals for %1. Click a lock to remove one.").arg(others.join(", "));
    else
        text += std::isnan(nearest) ? "." : tr("; the nearest is %1.").arg(with_unit(*first.metric, nearest));
    for (const std::string& key : conflict.kept)
        text += tr(" It could be if %1 were not left alone.")
                    .arg(qt_text(full_label(document_.preset(), *document_.row(key))));
    show_message(*message_, text, true);
    nearest_ = solved.preset;
    use_nearest_->setVisible(others.isEmpty() && !differences(nearest_, document_.preset()).empty());
}

void OutcomesPane::apply(const Preset& preset, const QString& action) {
    const QStringList changes = change_phrases(document_.preset(), preset);
    document_.set_preset(preset, action);
    show_message(*message_,
                 changes.isEmpty() ? tr("That is met already, so no parameter changed.") : changes.join("; "));
}

} // namespace feelbench
