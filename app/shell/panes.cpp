// The one place where the panes meet the window, and each other.
#include "app/shell/workbench.h"

#include "app/devices/devices_pane.h"
#include "app/graphs/graphs_pane.h"
#include "app/inspector/inspector.h"
#include "app/presets/preset_list.h"
#include "app/timeline/timeline_pane.h"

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

void add_timeline(Workbench& bench) {
    auto* timeline = new TimelinePane(bench.document, bench.playback);
    bench.window.add_dock("timeline", QObject::tr("Timeline"), timeline, Place::timeline);
    bench.window.menu(Menu::run)->addSeparator();
    bench.window.menu(Menu::run)->addActions(timeline->actions());
    QObject::connect(timeline, &TimelinePane::open_wanted, timeline, [&bench] { bench.files.choose_take(); });
    QObject::connect(timeline, &TimelinePane::save_wanted, timeline, [&bench] { bench.files.save_take_as(); });
}

GraphsPane* add_graphs(Workbench& bench) {
    auto* graphs = new GraphsPane(bench.document, bench.playback);
    bench.window.add_dock("graphs", QObject::tr("Graphs"), graphs, Place::bottom);
    bench.window.menu(Menu::export_to)->addAction(graphs->save_action());
    bench.window.on_settle([graphs] { graphs->refresh(); });
    return graphs;
}

void add_devices(Workbench& bench) {
    auto* devices = new DevicesPane(bench.document, bench.playback);
    QDockWidget* dock = bench.window.add_dock("input", QObject::tr("Input"), devices, Place::left, false);
    bench.window.menu(Menu::tools)->addAction(QObject::tr("&Keys and Gamepad"), dock, [dock] {
        dock->show();
        dock->raise();
    });
}

} // namespace

void add_panes(Workbench& bench) {
    add_preset_list(bench);
    add_inspector(bench);
    add_timeline(bench);
    add_graphs(bench);
    add_devices(bench);
}

} // namespace feelbench
