#include "app/shell/menus.h"

#include "app/document/qt_text.h"
#include "app/shell/workbench.h"
#include "app/shell/workspace_tabs.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

void fill_recent_menu(QMenu& menu, FileCommands& files) {
    menu.clear();
    for (const QString& file : FileCommands::recent_files())
        menu.addAction(
            QDir::toNativeSeparators(file).replace('&', "&&"), &files, [&files, file] { files.open(path_of(file)); },
            Qt::QueuedConnection);
    const bool any = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(QObject::tr("&Clear List"), &FileCommands::clear_recent_files)->setEnabled(any);
}

} // namespace

void add_file_menu(Workbench& bench) {
    QMenu* menu = bench.window.menu(Menu::file);
    FileCommands& files = bench.files;
    const auto add = [&](QMenu* to, const char* id, const QString& text, const QKeySequence& keys,
                         bool (FileCommands::*command)()) {
        QAction* action = to->addAction(text, keys, &files, command);
        action->setObjectName(id);
        return action;
    };
    add(menu, "new_level", QObject::tr("&New Level"), {}, &FileCommands::new_level);
    QAction* open = add(menu, "open", QObject::tr("&Open…"), QKeySequence::Open, &FileCommands::choose_any);
    add(menu, "open_level", QObject::tr("Open &Level…"), {}, &FileCommands::choose_level);
    add(menu, "open_take", QObject::tr("Open &Take…"), {}, &FileCommands::choose_take);
    QMenu* recent = menu->addMenu(QObject::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &files, [recent, &files] { fill_recent_menu(*recent, files); });
    menu->addSeparator();
    QAction* save = add(menu, "save", QObject::tr("&Save"), QKeySequence::Save, &FileCommands::save);
    add(menu, "save_as", QObject::tr("Save Preset &As…"), QKeySequence("Ctrl+Shift+S"), &FileCommands::save_preset_as);
    add(menu, "save_level_as", QObject::tr("Save Le&vel As…"), {}, &FileCommands::save_level_as);
    QAction* save_pinned = add(menu, "save_pinned_as", QObject::tr("Save &B As…"), {}, &FileCommands::save_pinned_as);
    save_pinned->setEnabled(false);
    QObject::connect(&bench.document, &Document::pinned_changed, save_pinned,
                     [save_pinned, &bench] { save_pinned->setEnabled(bench.document.pinned().has_value()); });
    add(menu, "save_take_as", QObject::tr("Save Ta&ke As…"), {}, &FileCommands::save_take_as);
    menu->addSeparator();
    QMenu* exports = bench.window.menu(Menu::export_to);
    exports->setIcon(icon("export"));
    menu->addMenu(exports);

    open->setIcon(icon("open"));
    save->setIcon(icon("save"));
    bench.window.tool_bar()->addActions({open, save});
    // Once the panes have added theirs, so that it comes last.
    QTimer::singleShot(0, menu, [menu, &bench] {
        menu->addSeparator();
        menu->addAction(QObject::tr("&Quit"), QKeySequence("Ctrl+Q"), &bench.window, &QWidget::close);
    });
}

void add_edit_menu(Workbench& bench) {
    Document& document = bench.document;
    QAction* undo = document.undo_group().createUndoAction(&bench.window, QObject::tr("&Undo"));
    QAction* redo = document.undo_group().createRedoAction(&bench.window, QObject::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    QMenu* menu = bench.window.menu(Menu::edit);
    menu->addActions({undo, redo});
    bench.window.tool_bar()->addActions({undo, redo});

    QAction* revert = menu->addAction(icon("reset"), QObject::tr("Reset &All Parameters"), &document, [&document] {
        document.set_preset(document.saved_preset(), QObject::tr("Reset All Parameters"));
    });
    QObject::connect(menu, &QMenu::aboutToShow, revert,
                     [revert, &document] { revert->setEnabled(document.preset() != document.saved_preset()); });
    menu->addSeparator();
}

void add_view_menu(MainWindow& window) {
    QMenu* menu = window.menu(Menu::view);
    menu->addSeparator();
    menu->addMenu(QObject::tr("&Workspace"))->addActions(window.findChild<WorkspaceTabs*>()->actions());
    menu->addMenu(window.panes_menu());
    menu->addAction(QObject::tr("&Reset This Workspace"), &window, [&window] { window.dock_layout().reset(); })
        ->setObjectName("reset_layout");
    menu->addSeparator();
    QAction* light = menu->addAction(QObject::tr("&Light Theme"), &window, [](bool on) { theme().set_dark(!on); });
    QAction* present =
        menu->addAction(QObject::tr("Presentation &Mode"), QKeySequence("Shift+F11"), &theme(), &Theme::set_presenting);
    light->setCheckable(true);
    present->setCheckable(true);
    const auto follow = [light, present] {
        light->setChecked(!theme().dark());
        light->setEnabled(!theme().presenting());
        present->setChecked(theme().presenting());
    };
    QObject::connect(&theme(), &Theme::changed, &window, follow);
    follow();
    menu->addAction(QObject::tr("F&ull Screen"), QKeySequence("F11"), &window,
                    [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
}

} // namespace feelbench
