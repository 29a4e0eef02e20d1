#include "app/panes/graphs/graph.h"

#include "app/document/qt_text.h"
#include "app/playback/phases.h"
#include "app/playback/playback.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "core/runs/channels.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace feelbench {
namespace {

constexpr int corner_button_size = 20;

QToolButton* corner_button(const QString& name, const QString& text) {
    QToolButton* button = icon_button(name, text);
    button->setObjectName(name);
    button->setFixedSize(corner_button_size, corner_button_size);
    button->setIconSize({14, 14});
    return button;
}

} // namespace

Graph::Graph(const Playback& playback, QStringList keys, QWidget* parent)
    : Plot(parent), playback_(playback), keys_(std::move(keys)) {
    setObjectName("graph_" + keys_.value(0));
    setAccessibleName(tr("Graph of %1").arg(keys_.join(", ")));
    set_x_suffix(" s");
    set_placeholder(tr("No values here. This needs an agent, or a model for the player."));
    reserve_corner(2 * corner_button_size + 2);

    QToolButton* choose = corner_button("expanded", tr("Choose this graph's channels"));
    QToolButton* remove = corner_button("close", tr("Remove this graph"));
    connect(remove, &QToolButton::clicked, this, [this] { emit edited({}); });
    connect(choose, &QToolButton::clicked, this, [this, choose] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill_menu(*menu);
        menu->popup(choose->mapToGlobal(choose->rect().bottomLeft()));
    });
    auto* corner = new QHBoxLayout(this);
    corner->setContentsMargins(2, 2, 2, 2);
    corner->setSpacing(0);
    corner->setAlignment(Qt::AlignTop | Qt::AlignRight);
    corner->addWidget(choose);
    corner->addWidget(remove);
}

void Graph::fill_menu(QMenu& menu) {
    add_channel_actions(menu, [this](const QString& key) {
        QStringList wanted = keys_;
        if (!wanted.removeOne(key))
            wanted << key;
        emit edited(wanted);
    });
    for (QAction* action : menu.actions()) {
        action->setCheckable(true);
        action->setChecked(keys_.contains(action->data().toString()));
    }
}

void Graph::show_take(const Phases& phases, Interval time) {
    std::vector<PlotCurve> curves;
    std::map<std::pair<const History*, std::size_t>, Downsampler> in_use;
    const auto add = [&](const History& history, std::size_t column, PlotCurve curve) {
        Downsampler& downsampler = in_use[{&history, column}] = std::move(downsamplers_[{&history, column}]);
        curve.points = downsampler.points(history, column, time, width());
        // A ghost or an overlay may be gone by the time the legend is painted. An overlay's values are the
        // downsampler's.
        if (&history == &playback_.history())
            curve.value_at = [this, column](double at) { return value_at(playback_.history(), column, at); };
        else if (&history == playback_.ghost_history())
            curve.value_at = [this, column](double at) {
                const History* ghost = playback_.ghost_history();
                return ghost ? value_at(*ghost, column, at) : NAN;
            };
        if (&history == &playback_.history() || curve.has_values())
            curves.push_back(std::move(curve));
    };
    for (const QString& key : keys_) {
        const Channel& channel = *find_channel(key.toStdString());
        const std::size_t column = *History::column(channel.key);
        const QColor color = theme().channel_color(channel.key);
        add(playback_.history(), column,
            {.name = qt_text(channel.label), .color = color, .unit = qt_text(channel.unit)});
        if (const History* ghost = playback_.ghost_history())
            add(*ghost, column,
                {.name = playback_.ghost_is_reference() ? tr("Ghost") : "B", .color = color, .stroke = Stroke::dashed});
    }
    for (const Overlay& overlay : playback_.overlays())
        add(overlay.history, *History::column(keys_.first().toStdString()),
            {.name = overlay.name, .color = overlay.color, .stroke = Stroke::dotted});
    downsamplers_ = std::move(in_use);

    const double pixel = time.length() / width();
    std::vector<Band> bands;
    for (const Phases::Phase& phase : phases.phases(time.from, time.to, 2 * pixel))
        if (phase.mode != Mode::idle)
            bands.push_back({{phase.start, phase.end}, theme().mode_color(phase.mode), qt_text(name_of(phase.mode))});
    std::vector<Flag> flags;
    for (const Phases::Event& event : phases.events(time.from, time.to, 4 * pixel))
        flags.push_back({event.time, theme().mode_color(event.kind->colored_as), qt_text(event.kind->label)});

    set_x_range(time);
    set_curves(std::move(curves));
    set_bands(std::move(bands));
    set_flags(std::move(flags));
    set_cursor(playback_.time());
}

void add_channel_actions(QMenu& menu, const std::function<void(const QString& key)>& chosen) {
    for (const Channel& channel : channels()) {
        QAction* action = menu.addAction(qt_text(channel.label) + '\t' + qt_text(channel.unit));
        action->setData(qt_text(channel.key));
        QObject::connect(action, &QAction::triggered, &menu, [chosen, key = qt_text(channel.key)] { chosen(key); });
    }
}

} // namespace feelbench
