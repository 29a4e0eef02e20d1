#include "app/shell/main_window.h"

#include "app/shell/banner.h"
#include "app/widgets/icons.h"
#include "app/widgets/messages.h"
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

/// Presses on it fall through to the dock, which then moves as it would by its own title.
QWidget* title_bar(QDockWidget& dock) {
    auto* bar = new QWidget;
    bar->setAutoFillBackground(true);
    QLabel* title = text_label(dock.windowTitle(), TextRole::heading);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* close = icon_button("close", QObject::tr("Close this pane. View > Panes brings it back."));
    close->setIconSize({13, 13});
    close->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 1, 2, 0);
    layout->addWidget(title, 1);
    layout->addWidget(close);
    QObject::connect(&dock, &QWidget::windowTitleChanged, title, &QLabel::setText);
    QObject::connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    return bar;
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
    tool_bar_->setIconSize({18, 18});
    tool_bar_->toggleViewAction()->setVisible(false);

    setCentralWidget(new QWidget);
    centralWidget()->setLayout(middle_);
    centralWidget()->setMinimumSize(320, 180);
    middle_->setContentsMargins(0, 0, 0, 0);
    middle_->setSpacing(0);
    middle_->addWidget(banner_);
}

void MainWindow::set_view(QWidget* view) {
    middle_->addWidget(view, 1);
    view->setFocus();
}

QDockWidget* MainWindow::add_dock(const QString& id, const QString& title, QWidget* pane, Place place, bool shown) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    pane->setAutoFillBackground(true);
    dock->setWidget(pane);
    // The timeline is too slim for a title.
    dock->setTitleBarWidget(place == Place::timeline ? new QWidget : title_bar(*dock));
    dock_layout_.add(dock, place, shown);
    panes_menu_->addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    return dock;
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
