#include "app/shell/main_window.h"

#include "app/shell/banner.h"
#include "app/shell/title_bar.h"
#include "app/shell/workspace_tabs.h"
#include "app/widgets/icons.h"
#include "app/widgets/typing.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QStringList local_files(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    return files;
}

} // namespace

MainWindow::MainWindow()
    : panes_menu_(new QMenu(tr("&Panes"), this)), tool_bar_(addToolBar(tr("Tool Bar"))), banner_(new Banner),
      middle_(new QVBoxLayout), dock_layout_(*this) {
    setWindowIcon(icon("feelbench"));
    setAcceptDrops(true);
    qApp->installEventFilter(this);

    const std::initializer_list<std::pair<Menu, QString>> titles{
        {Menu::file, tr("&File")},   {Menu::edit, tr("&Edit")},   {Menu::view, tr("&View")}, {Menu::run, tr("&Run")},
        {Menu::tools, tr("&Tools")}, {Menu::learn, tr("&Learn")}, {Menu::help, tr("&Help")}};
    for (const auto& [which, title] : titles)
        menus_[which] = menuBar()->addMenu(title);
    menus_[Menu::export_to] = new QMenu(tr("&Export"), this);

    tool_bar_->setObjectName("tool_bar");
    tool_bar_->setMovable(false);
    // The 3D view is a native window, under which the bar's second row would otherwise open.
    tool_bar_->setAttribute(Qt::WA_NativeWindow);
    tool_bar_->setIconSize({18, 18});
    tool_bar_->toggleViewAction()->setVisible(false);

    setCentralWidget(new QWidget);
    centralWidget()->setLayout(middle_);
    centralWidget()->setMinimumSize(320, 180);
    middle_->setContentsMargins(0, 0, 0, 0);
    middle_->setSpacing(0);
    middle_->addWidget(banner_);
    tool_bar_->addWidget(new WorkspaceTabs(dock_layout_));
    tool_bar_->addSeparator();
}

void MainWindow::set_view(QWidget* view) {
    middle_->addWidget(view, 1);
    view->setFocus();
    // Left to Qt, the focus would go from a pane that closes to some parameter, and select it.
    connect(&dock_layout_, &DockLayout::switching, view, [this, view] {
        if (!tool_bar_->isAncestorOf(focusWidget()))
            view->setFocus();
    });
}

QDockWidget* MainWindow::add_dock(const QString& id, const QString& title, QWidget* pane, Place place) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    pane->setAutoFillBackground(true);
    dock->setWidget(pane);
    // Height is scarce under the view, and the timeline is too slim for any title.
    const Qt::Orientation along =
        place == Place::bottom || place == Place::bottom_right ? Qt::Vertical : Qt::Horizontal;
    dock->setTitleBarWidget(place == Place::timeline ? new QWidget : new TitleBar(*dock, along));
    dock_layout_.add(dock, place);
    QAction* toggle = panes_menu_->addAction(title, dock, [this, dock](bool open) {
        dock_layout_.set_open(dock, open);
        dock->raise();
    });
    toggle->setCheckable(true);
    connect(panes_menu_, &QMenu::aboutToShow, dock, [dock, toggle] { toggle->setChecked(!dock->isHidden()); });
    return dock;
}

void MainWindow::set_bars_shown(bool shown) {
    tool_bar_->setVisible(shown);
    statusBar()->setVisible(shown);
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        dock->titleBarWidget()->setMaximumSize(shown ? QSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX) : QSize(0, 0));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!hooks_.may_close || hooks_.may_close());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride)
        return leaves_shortcut_to_window(watched, *static_cast<QKeyEvent*>(event));
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList files = local_files(*drop->mimeData());
    if (files.isEmpty() || !watched->isWindowType() || QApplication::activeModalWidget())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Later, so that the program they were dragged from is not held up by a question.
    if (type == QEvent::Drop)
        QTimer::singleShot(0, this, [this, files] { emit files_dropped(files); });
    return true;
}

} // namespace feelbench
