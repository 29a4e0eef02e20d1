#include "app/panes/graphs/graphs_pane.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/panes/graphs/graph.h"
#include "app/panes/graphs/graph_table.h"
#include "app/playback/playback.h"
#include "app/widgets/icons.h"
#include "app/widgets/labels.h"
#include "app/widgets/messages.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/theme.h"
#include "core/io/output_file.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QTimer>
#include <QToolButton>

namespace feelbench {
namespace {

constexpr double usual_span = 10; // seconds
constexpr double least_whole_span = 1;
constexpr int refresh_ms = 40;
constexpr qsizetype most_graphs = 8;
constexpr int least_row_height = 110;
constexpr auto channels_setting = "graphs/channels";
constexpr auto agent_channels_setting = "graphs/agent_channels";

const GraphsPane::Channels standard_graphs{{"speed", "vertical_speed"}, {"camera_distance", "camera_wanted_distance"}};
const GraphsPane::Channels standard_agent_graphs{{"agent_speed", "speed"}, {"agent_distance"}};
const QStringList agent_graph{"agent_speed", "agent_distance"};

QToolButton* side_button(QAction* action, const QString& icon_name) {
    QToolButton* button = icon_button(icon_name, action->text());
    action->setIcon(icon(icon_name));
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    return button;
}

} // namespace

GraphsPane::GraphsPane(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), grid_(new QGridLayout),
      empty_note_(text_label(tr("No graphs. Add one with the + button."), TextRole::muted)), timer_(new QTimer(this)),
      freeze_(new QAction(tr("Pause the graphs while play goes on"), this)),
      whole_(new QAction(tr("Show the whole take"), this)),
      save_(new QAction(tr("&Graphs as PNG, PDF or CSV…"), this)) {
    setObjectName("graphs_pane");
    // The rows follow the height, so they must not hold it up.
    setMinimumHeight(least_row_height);
    empty_note_->setAlignment(Qt::AlignCenter);
    grid_->setSpacing(4);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 2, 4);
    layout->setSpacing(2);
    layout->addWidget(empty_note_, 1);
    layout->addLayout(grid_, 1);
    layout->addLayout(make_buttons());

    timer_->setSingleShot(true);
    timer_->setInterval(refresh_ms);
    connect(timer_, &QTimer::timeout, this, &GraphsPane::refresh);
    connect(&playback, &Playback::moved, this, [this] {
        follow_cursor_ = true;
        if (!freeze_->isChecked() || playback_.paused())
            schedule();
    });
    connect(&playback, &Playback::transport_changed, this, &GraphsPane::schedule);
    connect(&playback, &Playback::overlays_changed, this, &GraphsPane::schedule);
    connect(&playback, &Playback::take_replaced, this, [this] { zoomed_span_.reset(); });
    connect(&theme(), &Theme::changed, this, &GraphsPane::schedule);
    connect(&document, &Document::agent_selected, this, [this] {
        agent_graph_closed_ = false;
        if (for_agents_ && !document_.is_set_aside())
            restore_channels();
        else
            rebuild();
    });
    restore_channels();
}

QLayout* GraphsPane::make_buttons() {
    auto* menu = new QMenu(this);
    menu->setObjectName("add_graph_menu");
    add_channel_actions(*menu, [this](const QString& key) {
        if (chosen_.size() < most_graphs)
            choose(chosen_ + Channels{{key}});
        else
            document_.notify(tr("There is room for %1 graphs. Add the channel to one of them.").arg(most_graphs));
    });
    menu->addSeparator();
    menu->addAction(tr("Only the standard graphs"), this,
                    [this] { choose(plots_agents() ? standard_agent_graphs : standard_graphs); });
    QToolButton* add = icon_button("add", tr("Add a graph"));
    connect(add, &QToolButton::clicked, this, [add, menu] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });

    freeze_->setObjectName("freeze_graphs");
    whole_->setObjectName("whole_take");
    save_->setObjectName("save_graphs");
    save_->setToolTip(tr("Save the graphs as PNG, PDF or CSV"));
    for (QAction* toggle : {freeze_, whole_}) {
        toggle->setCheckable(true);
        connect(toggle, &QAction::toggled, this, &GraphsPane::schedule);
    }
    connect(whole_, &QAction::triggered, this, [this] {
        zoomed_span_.reset();
        freeze_->setChecked(false);
    });
    connect(save_, &QAction::triggered, this, &GraphsPane::ask_to_save);

    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (QToolButton* button :
         {add, side_button(freeze_, "pause"), side_button(whole_, "fit"), side_button(save_, "export")})
        column->addWidget(button);
    column->addStretch();
    return column;
}

GraphsPane::Channels GraphsPane::channels() const {
    Channels shown;
    for (const Graph* graph : graphs_)
        shown << graph->keys();
    return shown;
}

void GraphsPane::set_channels(const Channels& channels) {
    chosen_.clear();
    for (QStringList keys : channels) {
        keys.removeIf([](const QString& key) { return !History::column(key.toStdString()); });
        keys.removeDuplicates();
        if (!keys.empty() && chosen_.size() < most_graphs)
            chosen_ << keys;
    }
    rebuild();
}

void GraphsPane::restore_channels() {
    const QVariant stored = QSettings().value(plots_agents() ? agent_channels_setting : channels_setting);
    Channels remembered;
    for (const QString& graph : stored.toString().split('|'))
        remembered << graph.split(' ');
    set_channels(stored.isValid() ? remembered : plots_agents() ? standard_agent_graphs : standard_graphs);
}

void GraphsPane::show_agents(bool shown) {
    if (std::exchange(for_agents_, shown) != shown && !document_.is_set_aside())
        restore_channels();
}

bool GraphsPane::plots_agents() const {
    return for_agents_ && document_.selected_agent() >= 0;
}

void GraphsPane::choose(const Channels& channels) {
    set_channels(channels);
    QStringList graphs;
    for (const QStringList& keys : std::as_const(chosen_))
        graphs << keys.join(' ');
    if (!document_.is_set_aside())
        QSettings().setValue(plots_agents() ? agent_channels_setting : channels_setting, graphs.join('|'));
}

void GraphsPane::rebuild() {
    Channels wanted = chosen_;
    const auto shows_agent = [](const QStringList& keys) { return !keys.filter("agent_").empty(); };
    if (document_.selected_agent() >= 0 && !agent_graph_closed_ && std::ranges::none_of(chosen_, shows_agent))
        wanted << agent_graph;
    empty_note_->setVisible(wanted.empty());
    save_->setEnabled(!wanted.empty());
    if (wanted == channels())
        return;
    for (Graph* graph : std::exchange(graphs_, {})) {
        grid_->removeWidget(graph);
        graph->hide();
        graph->setObjectName({});
        graph->deleteLater(); // its own button may have asked for this
    }
    for (const QStringList& keys : std::as_const(wanted))
        add_graph(keys);
    arrange();
    refresh();
}

void GraphsPane::add_graph(const QStringList& keys) {
    auto* graph = new Graph(playback_, keys, this);
    connect(graph, &Graph::edited, this, [this, index = graphs_.size()](const QStringList& wanted) {
        Channels edited = chosen_;
        agent_graph_closed_ |= index >= edited.size() || !edited[index].filter("agent_").empty();
        edited.resize(std::max(edited.size(), index + 1));
        edited[index] = wanted;
        choose(edited);
    });
    connect(graph, &Plot::picked, this, [this](double time) {
        // Scrubbing holds the graphs still, or they would slide away under the mouse.
        zoomed_span_ = playback_.recording() ? time_.length() : zoomed_span_;
        playback_.pause();
        playback_.seek(time);
    });
    connect(graph, &Plot::hovered, this, [this](std::optional<double> time) {
        for (Graph* each : std::as_const(graphs_))
            each->set_hover(time);
    });
    connect(graph, &Plot::x_range_changed, this, [this](Interval time) {
        const double longest = std::max(usual_span, playback_.duration());
        const double span = std::clamp(time.length(), 0.05, longest);
        const double from = std::clamp(span == time.length() ? time.from : time_.from, 0.0, longest - span);
        time_ = {from, from + span};
        zoomed_span_ = span;
        follow_cursor_ = !playback_.paused();
        whole_->setChecked(false);
        refresh();
    });
    connect(graph, &Plot::fitted, this, [this] {
        zoomed_span_.reset();
        follow_cursor_ = true;
        refresh();
    });
    graphs_ << graph;
}

/// Picks the number of columns that brings each graph nearest to a comfortable shape.
void GraphsPane::arrange() {
    const int count = static_cast<int>(graphs_.size());
    const auto misfit = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        const double tall = 1.0 * height() / rows;
        return std::abs(std::log(width() / (columns * tall) / 3.5)) + (rows > 1 && tall < least_row_height ? 100 : 0);
    };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried)
        columns = misfit(tried) <= misfit(columns) ? tried : columns;
    for (int index = 0; index < count; ++index) {
        grid_->removeWidget(graphs_[index]);
        grid_->addWidget(graphs_[index], index / columns, index % columns, 1,
                         index + 1 == count ? columns - index % columns : 1);
    }
}

void GraphsPane::schedule() {
    if (isVisible() && !timer_->isActive())
        timer_->start();
}

Interval GraphsPane::time_to_show() const {
    const double duration = playback_.duration();
    const auto& loop = playback_.loop();
    if (freeze_->isChecked())
        return time_;
    if (!zoomed_span_ && loop && !whole_->isChecked() && loop->start <= playback_.time() + 1e-6 &&
        playback_.time() <= loop->end + 1e-6)
        return {loop->start, std::max(loop->end, loop->start + 0.05)};
    if (whole_->isChecked() || (!zoomed_span_ && duration <= usual_span))
        return {0, std::max(playback_.recording() || duration == 0 ? usual_span : least_whole_span, duration)};
    const double span = zoomed_span_.value_or(usual_span);
    const double from = follow_cursor_ ? std::clamp(time_.from, playback_.time() - span, playback_.time()) : time_.from;
    return Interval{0, span}.shifted(std::max(from, 0.0));
}

void GraphsPane::refresh() {
    time_ = time_to_show();
    phases_.follow(playback_.history());
    for (Graph* graph : std::as_const(graphs_))
        graph->show_take(phases_, time_);
}

void GraphsPane::save(const Path& file) {
    const std::string kind = lowered(to_text(file.extension()));
    if (kind != ".png" && kind != ".pdf" && kind != ".csv")
        throw Error(to_text(file) + ": graphs are saved as .png, .pdf or .csv");
    playback_.settle();
    refresh();
    if (kind == ".csv") {
        QStringList keys;
        for (const Graph* graph : std::as_const(graphs_))
            keys << graph->keys();
        keys.removeDuplicates();
        write_file(file, graph_table(playback_.history(), playback_.ghost_history(), keys));
    } else {
        const QList<Plot*> plots(graphs_.begin(), graphs_.end());
        write_file(file, (kind == ".png" ? Plot::png(plots) : Plot::pdf(plots)).toStdString());
    }
}

void GraphsPane::ask_to_save() {
    playback_.pause();
    const Path file = ask_where_to_save(
        this, tr("Save the Graphs"),
        {tr("Picture (*.png)"), tr("Document (*.pdf)"), tr("Table of the whole take (*.csv)")}, "graphs");
    if (!file.empty() && try_or_show_error(this, tr("Could not save the graphs"), [&] { save(file); }))
        document_.notify(tr("Saved %1").arg(qt_path(file)));
}

void GraphsPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void GraphsPane::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    schedule();
}

} // namespace feelbench
