// The one place where the panes meet the window, and each other.
#include "app/shell/workbench.h"

#include "app/inspector/inspector.h"
#include "app/presets/preset_list.h"

#include <QtWidgets>

namespace feelbench {
namespace {

void add_preset_list(Workbench& bench) {
    auto* list = new PresetList(bench.document);
    bench.window.add_dock("presets", QObject::tr("Presets"), list, Place::left);
    QObject::connect(list, &PresetList::chosen, list,
                     [&bench](const QString& file) { bench.files.open_preset(file.toStdString()); });
}

void add_inspector(Workbench& bench) {
    auto* inspector = new Inspector(bench.document, bench.playback);
    QDockWidget* dock = bench.window.add_dock("parameters", QObject::tr("Parameters"), inspector, Place::right);
    bench.window.menu(Menu::edit)->addAction(QObject::tr("&Find Parameter"), QKeySequence::Find, dock, [=] {
        dock->show();
        dock->raise();
        inspector->begin_search();
    });
}

} // namespace

void add_panes(Workbench& bench) {
    add_preset_list(bench);
    add_inspector(bench);
}

} // namespace feelbench
