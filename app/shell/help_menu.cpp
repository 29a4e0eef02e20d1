#include "app/shell/menus.h"

#include "app/playback/live_input.h"
#include "app/shell/workbench.h"

#include <QtWidgets>

namespace feelbench {
namespace {

QString key_row(const QString& what, const QString& keys) {
    return QString("<tr><td width='260'>%1</td><td><b>%2</b></td></tr>")
        .arg(what.toHtmlEscaped(), keys.toHtmlEscaped());
}

QString key_table(const QString& title, const QString& rows) {
    return rows.isEmpty() ? QString() : QString("<h3>%1</h3><table>%2</table>").arg(title, rows);
}

QString playing_rows(const KeyBindings& bindings) {
    QString rows = key_row(QObject::tr("Take the mouse and play"), QObject::tr("Click the view")) +
                   key_row(QObject::tr("Stop the take, and release the mouse"), "Esc") +
                   key_row(QObject::tr("Look, zoom"), QObject::tr("Mouse, wheel"));
    for (const Control control : all_controls) {
        QStringList names;
        for (const int key : bindings.keys(control))
            names.append(key_name(key));
        rows += key_row(label_of(control), names.join(", "));
    }
    return rows;
}

QString shortcut_rows(const QMenu& menu, const QString& prefix = {}) {
    QString rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu())
            rows += shortcut_rows(*submenu, action->iconText() + ": ");
        else if (!action->shortcut().isEmpty())
            rows += key_row(prefix + action->iconText(), action->shortcut().toString(QKeySequence::NativeText));
    }
    return rows;
}

void show_keys(Workbench& bench) {
    QString page = key_table(QObject::tr("Playing"), playing_rows(bench.playback.input().bindings()));
    for (const QAction* entry : bench.window.menuBar()->actions())
        page += key_table(entry->iconText(), shortcut_rows(*entry->menu()));
    auto* dialog = new QDialog(&bench.window);
    dialog->setWindowTitle(QObject::tr("Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* text = new QTextBrowser;
    text->document()->setDocumentMargin(12);
    text->setHtml(page);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(480, 600);
    dialog->show();
}

void show_about(QWidget& window) {
    QMessageBox::about(&window, QObject::tr("About Feelbench"),
                       QObject::tr("<h3>Feelbench %1</h3><p>A workbench for game feel: play a character, tune its "
                                   "movement, camera and companions, and take the result to your engine.</p>"
                                   "<p>This window is under the GNU GPL, version 3 or later. The core, the presets and "
                                   "the exported runtimes are under the MIT licence, so games can ship them.</p>"
                                   "<p>Built on Qt %2, QCustomPlot, Bullet, Assimp and SDL.</p>")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

} // namespace

void add_help_menu(Workbench& bench) {
    QMenu* menu = bench.window.menu(Menu::help);
    menu->addAction(QObject::tr("&Keys"), QKeySequence("F1"), menu, [&bench] { show_keys(bench); });
    menu->addAction(QObject::tr("&About Feelbench"), menu, [&bench] { show_about(bench.window); });
}

} // namespace feelbench
