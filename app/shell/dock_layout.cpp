#include "app/shell/dock_layout.h"

#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

Qt::DockWidgetArea area_of(Place place) {
    if (place == Place::left)
        return Qt::LeftDockWidgetArea;
    return place == Place::right || place == Place::right_lower ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea;
}

} // namespace

DockLayout::DockLayout(QMainWindow& window) : window_(window) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QObject::connect(&theme(), &Theme::changed, &window, [this, presenting = theme().presenting()]() mutable {
        if (std::exchange(presenting, theme().presenting()) == presenting)
            return;
        // Once the panes have taken up the new type.
        QTimer::singleShot(100, &window_, [this] { favoured_ ? concentrate_on(favoured_) : share_space(); });
    });
}

void DockLayout::add(QDockWidget* dock, Place place, bool shown) {
    entries_.push_back({dock, place, shown});
    dock->setVisible(shown);
}

QDockWidget* DockLayout::first_in(Place place) const {
    auto first = std::ranges::find_if(entries_, [&](const Entry& e) { return e.place == place && e.shown; });
    if (first == entries_.end())
        first = std::ranges::find(entries_, place, &Entry::place);
    return first == entries_.end() ? nullptr : first->dock;
}

void DockLayout::reset() {
    QDockWidget* favoured = favoured_;
    concentrate_on(nullptr);
    for (const Entry& entry : entries_) {
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    for (const Place place : {Place::left, Place::right, Place::right_lower, Place::timeline, Place::bottom}) {
        QDockWidget* first = first_in(place);
        if (!first)
            continue;
        window_.addDockWidget(area_of(place), first, Qt::Vertical);
        for (const Entry& entry : entries_) {
            if (entry.place != place)
                continue;
            if (entry.dock != first)
                window_.tabifyDockWidget(first, entry.dock);
            entry.dock->setVisible(entry.shown);
        }
        first->raise();
    }
    share_space();
    concentrate_on(favoured);
}

void DockLayout::concentrate_on(QDockWidget* dock) {
    if (favoured_ && !dock)
        window_.restoreState(users_layout_, version());
    if (dock && !favoured_) {
        users_layout_ = window_.saveState(version());
        for (const Entry& entry : entries_)
            if (entry.dock != dock && entry.dock != first_in(Place::bottom))
                entry.dock->hide();
        window_.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
        dock->show();
    }
    favoured_ = dock;
    const bool presenting = dock && theme().presenting();
    window_.statusBar()->setVisible(!presenting);
    for (const Entry& entry : entries_)
        if (QWidget* title = entry.dock->titleBarWidget())
            title->setMaximumHeight(presenting ? 0 : QWIDGETSIZE_MAX);
    if (!dock)
        return;
    for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly))
        bar->setVisible(!presenting);
    const int reading_width = QFontMetrics(QApplication::font()).horizontalAdvance('0') * 66;
    window_.resizeDocks({dock}, {std::min(reading_width, window_.width() * (presenting ? 33 : 37) / 100)},
                        Qt::Horizontal);
    fit_graphs();
}

void DockLayout::show_graphs(bool shown) {
    if (QDockWidget* graphs = first_in(Place::bottom); graphs && graphs->isHidden() == shown) {
        graphs->setVisible(shown);
        fit_graphs();
    }
}

void DockLayout::fit_graphs() const {
    if (QDockWidget* graphs = first_in(Place::bottom))
        window_.resizeDocks({graphs}, {window_.height() * (theme().presenting() ? 20 : 24) / 100}, Qt::Vertical);
}

void DockLayout::share_space() const {
    const auto resize = [&](std::initializer_list<std::pair<Place, int>> sizes, Qt::Orientation along) {
        QList<QDockWidget*> docks;
        QList<int> lengths;
        for (const auto& [place, length] : sizes) {
            if (QDockWidget* dock = first_in(place)) {
                docks.append(dock);
                lengths.append(length);
            }
        }
        window_.resizeDocks(docks, lengths, along);
    };
    const int digit = QFontMetrics(QApplication::font()).horizontalAdvance('0');
    const int width = window_.width();
    const int height = window_.height();
    resize(
        {{Place::left, std::max(digit * 26, width * 14 / 100)}, {Place::right, std::max(digit * 46, width * 23 / 100)}},
        Qt::Horizontal);
    resize({{Place::right, height * 58 / 100}, {Place::right_lower, height * 31 / 100}}, Qt::Vertical);
    resize({{Place::timeline, 1}, {Place::bottom, height * 26 / 100}}, Qt::Vertical);
}

int DockLayout::version() const {
    QByteArray names;
    for (const Entry& entry : entries_)
        names += entry.dock->objectName().toUtf8();
    return qChecksum(names);
}

void DockLayout::start_afresh() {
    const QSize roomy(1600, 940);
    window_.resize(roomy.boundedTo(window_.screen()->availableSize()));
    if (window_.size() != roomy)
        window_.setWindowState(Qt::WindowMaximized);
    reset();
}

void DockLayout::restore() {
    const QSettings settings;
    if (window_.restoreGeometry(settings.value("window/geometry").toByteArray()))
        reset();
    else
        start_afresh();
    window_.restoreState(settings.value("window/docks").toByteArray(), version());
}

void DockLayout::save() const {
    QSettings settings;
    settings.setValue("window/geometry", window_.saveGeometry());
    settings.setValue("window/docks", favoured_ ? users_layout_ : window_.saveState(version()));
}

} // namespace feelbench
