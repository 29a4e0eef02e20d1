#include "app/shell/dock_layout.h"

#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr auto geometry_setting = "window/geometry";
constexpr auto workspace_setting = "window/workspace";

QString arrangement_setting(Workspace workspace) {
    return "workspaces/" + row_of(workspace).id;
}

bool starts_in(Workspace workspace, const QDockWidget* dock) {
    return row_of(workspace).panes.contains(dock->objectName());
}

} // namespace

DockLayout::DockLayout(QMainWindow& window) : window_(window) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // A workspace is fitted again when it is seen in another size of type, once the panes have taken that up.
    const auto follow_type = [this, fitted_large = std::make_shared<std::map<Workspace, bool>>()] {
        if (std::exchange((*fitted_large)[workspace_], theme().presenting()) != theme().presenting())
            QTimer::singleShot(100, this, &DockLayout::fit_all);
    };
    connect(&theme(), &Theme::changed, this, follow_type);
    connect(this, &DockLayout::switched, this, follow_type);
}

void DockLayout::add(QDockWidget* dock, Place place) {
    entries_.push_back({dock, place});
    dock->hide();
}

QList<QDockWidget*> DockLayout::docks_in(Place place) const {
    QList<QDockWidget*> docks;
    for (const Entry& entry : entries_)
        if (entry.place == place)
            docks << entry.dock;
    const QStringList& panes = row_of(workspace_).panes;
    std::ranges::stable_sort(docks, {},
                             [&](const QDockWidget* dock) { return std::ranges::find(panes, dock->objectName()); });
    return docks;
}

QDockWidget* DockLayout::open_dock_in(Place place) const {
    for (QDockWidget* dock : docks_in(place))
        if (!dock->isHidden() && !dock->isFloating())
            return dock;
    return nullptr;
}

void DockLayout::switch_to(Workspace workspace) {
    if (workspace == workspace_)
        return;
    emit switching();
    arrangements_[workspace_] = window_.saveState(version());
    workspace_ = workspace;
    if (!window_.restoreState(arrangements_[workspace_], version()))
        arrange();
    emit switched(workspace_);
}

void DockLayout::reveal(QDockWidget* dock) {
    const auto is_home = [dock](Workspace workspace) { return starts_in(workspace, dock); };
    if (const auto home = std::ranges::find_if(all_workspaces, is_home);
        dock->isHidden() && !is_home(workspace_) && home != all_workspaces.end())
        switch_to(*home);
    set_open(dock, true);
    dock->raise();
}

void DockLayout::set_open(QDockWidget* dock, bool open) {
    const Place place = std::ranges::find(entries_, dock, &Entry::dock)->place;
    const bool was_empty = !open_dock_in(place);
    dock->setVisible(open);
    if (open && was_empty)
        fit(place);
}

void DockLayout::reset() {
    emit switching();
    arrange();
    emit switched(workspace_);
}

void DockLayout::arrange() {
    for (const Entry& entry : entries_) {
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    const auto front = [this](Place place) { return docks_in(place).front(); };
    window_.addDockWidget(Qt::LeftDockWidgetArea, front(Place::left));
    window_.addDockWidget(Qt::RightDockWidgetArea, front(Place::right));
    window_.splitDockWidget(front(Place::right), front(Place::right_lower), Qt::Vertical);
    window_.addDockWidget(Qt::BottomDockWidgetArea, front(Place::timeline));
    window_.splitDockWidget(front(Place::timeline), front(Place::bottom_right), Qt::Horizontal);
    window_.splitDockWidget(front(Place::timeline), front(Place::bottom), Qt::Vertical);
    for (const auto& [dock, place] : entries_)
        if (dock != front(place))
            window_.tabifyDockWidget(front(place), dock);
    for (const Entry& entry : entries_)
        entry.dock->setVisible(starts_in(workspace_, entry.dock));
    for (const auto& [dock, place] : entries_)
        if (dock == front(place))
            dock->raise();
    fit_all();
}

void DockLayout::fit_all() const {
    for (const Place place : {Place::left, Place::right, Place::bottom})
        fit(place);
}

void DockLayout::fit(Place place) const {
    const auto resize = [&](std::initializer_list<std::pair<Place, int>> sizes, Qt::Orientation along) {
        QList<QDockWidget*> docks;
        QList<int> lengths;
        for (const auto& [sized, length] : sizes) {
            if (QDockWidget* dock = open_dock_in(sized)) {
                docks.append(dock);
                lengths.append(length);
            }
        }
        window_.resizeDocks(docks, lengths, along);
    };
    // These shares leave the view over half of a 1600 by 900 window.
    const auto wide = [&](int percent) { return window_.width() * percent / 100; };
    const auto tall = [&](int percent) { return window_.height() * percent / 100; };
    const int digit = QFontMetrics(QApplication::font()).horizontalAdvance('0');
    const int right = std::clamp(digit * 46, wide(23), wide(34));
    const int left = workspace_ == Workspace::learn ? std::clamp(digit * 58, wide(25), wide(34))
                                                    : std::clamp(digit * 32, wide(16), wide(20));
    const int beside_graphs = std::clamp(digit * 43, wide(23), wide(28));
    if (place == Place::left) {
        resize({{Place::left, left}}, Qt::Horizontal);
    } else if (place == Place::right || place == Place::right_lower) {
        resize({{Place::right, right}, {Place::right_lower, right}}, Qt::Horizontal);
        resize({{Place::right, tall(63)}, {Place::right_lower, tall(27)}}, Qt::Vertical);
    } else {
        const QDockWidget* timeline = open_dock_in(Place::timeline);
        const int slim = timeline ? timeline->minimumSizeHint().height() : 0;
        const int graphs = std::max(tall(timeline ? 16 : 18), 130);
        resize({{Place::bottom, wide(100) - right - beside_graphs}, {Place::bottom_right, beside_graphs}},
               Qt::Horizontal);
        resize({{Place::bottom_right, slim + graphs}, {Place::timeline, slim}, {Place::bottom, graphs}}, Qt::Vertical);
    }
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
    arrangements_.clear();
    reset();
}

void DockLayout::restore() {
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value(geometry_setting).toByteArray()))
        start_afresh();
    emit switching();
    for (const Workspace workspace : all_workspaces) {
        arrangements_[workspace] = settings.value(arrangement_setting(workspace)).toByteArray();
        if (settings.value(workspace_setting).toString() == row_of(workspace).id)
            workspace_ = workspace;
    }
    arrange();
    window_.restoreState(arrangements_[workspace_], version());
    emit switched(workspace_);
}

void DockLayout::save() const {
    QSettings settings;
    settings.setValue(geometry_setting, window_.saveGeometry());
    settings.setValue(workspace_setting, row_of(workspace_).id);
    for (const auto& [workspace, arrangement] : arrangements_)
        settings.setValue(arrangement_setting(workspace), arrangement);
    settings.setValue(arrangement_setting(workspace_), window_.saveState(version()));
}

} // namespace feelbench
