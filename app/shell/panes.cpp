// The one place where the panes meet the window, and each other.
#include "app/shell/workbench.h"

#include "app/panes/character/figure_loader.h"
#include "app/panes/character/model_pane.h"
#include "app/panes/compare/compare_pane.h"
#include "app/panes/compare/pin_actions.h"
#include "app/panes/devices/devices_pane.h"
#include "app/panes/export/export_dialog.h"
#include "app/panes/graphs/graphs_pane.h"
#include "app/panes/inspector/inspector.h"
#include "app/panes/lessons/learn_menu.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/panes/outcomes/audit_dialog.h"
#include "app/panes/outcomes/fit_dialog.h"
#include "app/panes/outcomes/outcomes_pane.h"
#include "app/panes/outcomes/sweep_pane.h"
#include "app/panes/playtest/playtest_dialog.h"
#include "app/panes/playtest/results_pane.h"
#include "app/panes/reach/reach_pane.h"
#include "app/panes/reach/sheet_actions.h"
#include "app/panes/sharing/sharing_actions.h"
#include "app/panes/timeline/timeline_pane.h"
#include "app/shell/banner.h"
#include "app/shell/workspace_rules.h"
#include "app/viewport/edit/level_editor.h"
#include "app/viewport/edit/level_pane.h"
#include "app/viewport/view_menu.h"
#include "app/viewport/viewport.h"
#include "app/widgets/job_bar.h"

#include <QtWidgets>

namespace feelbench {
namespace {

/// A command that brings the pane to the front, in its workspace.
auto revealer(Workbench& bench, QDockWidget* dock) {
    return [&layout = bench.window.dock_layout(), dock] { layout.reveal(dock); };
}

void add_inspector(Workbench& bench) {
    auto* inspector = new Inspector(bench.document, bench.playback);
    QDockWidget* dock = bench.window.add_dock("parameters", QObject::tr("Parameters"), inspector, Place::right);
    bench.window.menu(Menu::edit)
        ->addAction(QObject::tr("&Find Parameter"), QKeySequence::Find, dock, [&bench, dock, inspector] {
            bench.window.dock_layout().reveal(dock);
            inspector->begin_search();
        });
}

void add_model_pane(Workbench& bench) {
    auto* pane = new ModelPane(bench.document);
    FigureLoader& loader = pane->loader();
    QDockWidget* dock = bench.window.add_dock("model", QObject::tr("Model"), pane, Place::right);
    QMenu* file = bench.window.menu(Menu::file);
    file->insertAction(file->findChild<QAction*>("open_level"), pane->open_action());
    auto* progress = new JobBar(loader.job(), QObject::tr("Loading the model"));
    progress->setFixedWidth(300);
    bench.window.statusBar()->addPermanentWidget(progress);
    bench.window.on_open_model([&loader](const std::vector<Path>& files) { loader.open(files); });
    bench.window.on_settle([&loader] { loader.job().wait(); });
    QObject::connect(&loader, &FigureLoader::opened, dock, revealer(bench, dock));
    bench.window.menu(Menu::tools)->addAction(QObject::tr("&Character Model"), dock, revealer(bench, dock));
}

void add_export(Workbench& bench) {
    auto* dialog = new ExportDialog(bench.document, bench.playback, &bench.window);
    bench.window.menu(Menu::export_to)->addActions(dialog->commands());
    bench.window.menu(Menu::export_to)->addSeparator();
}

void add_timeline(Workbench& bench) {
    auto* timeline = new TimelinePane(bench.document, bench.playback);
    bench.window.add_dock("timeline", QObject::tr("Timeline"), timeline, Place::timeline);
    bench.window.on_settle([timeline] { timeline->settle(); });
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
    QDockWidget* dock = bench.window.add_dock("input", QObject::tr("Input"), devices, Place::right);
    bench.window.menu(Menu::tools)->addAction(QObject::tr("&Keys and Gamepad"), dock, revealer(bench, dock));
}

void bring_forward(QDialog* dialog) {
    dialog->show();
    dialog->raise();
}

/// The dialog is made the first time that it is asked for.
template <class Dialog>
void add_tool_dialog(Workbench& bench, const QString& text) {
    bench.window.menu(Menu::tools)->addAction(text, &bench.window, [&bench] {
        auto* dialog = bench.window.findChild<Dialog*>();
        bring_forward(dialog ? dialog : new Dialog(bench.document, bench.playback, &bench.window));
    });
}

void add_outcomes(Workbench& bench) {
    auto* outcomes = new OutcomesPane(bench.document, bench.playback);
    auto* sweep = new SweepPane(bench.document, bench.playback);
    bench.window.add_dock("outcomes", QObject::tr("Outcomes"), outcomes, Place::right_lower);
    QDockWidget* dock = bench.window.add_dock("sweep", QObject::tr("Sweep"), sweep, Place::bottom);
    bench.window.on_settle([outcomes] { outcomes->settle(); });
    bench.window.on_settle([sweep] { sweep->settle(); });
    QObject::connect(outcomes, &OutcomesPane::sweep_requested, dock, [&bench, dock, sweep](const QString& metric) {
        sweep->show_metric(metric);
        bench.window.dock_layout().reveal(dock);
    });
    bench.window.menu(Menu::tools)->addAction(QObject::tr("S&weep a Parameter"), dock, revealer(bench, dock));
    add_tool_dialog<FitDialog>(bench, QObject::tr("&Fit to a Recording…"));
    add_tool_dialog<AuditDialog>(bench, QObject::tr("Frame-&Rate Audit…"));
}

void add_comparison(Workbench& bench) {
    auto* pane = new ComparePane(bench.document);
    QDockWidget* dock = bench.window.add_dock("compare", QObject::tr("A and B"), pane, Place::bottom_right);
    const PinActions& commands = pane->commands();
    QObject::connect(commands.pin, &QAction::triggered, dock, [&layout = bench.window.dock_layout(), dock] {
        if (layout.workspace() == Workspace::tune || layout.workspace() == Workspace::agents)
            layout.set_open(dock, true);
    });
    QMenu* tools = bench.window.menu(Menu::tools);
    tools->addSeparator();
    tools->addActions({commands.pin, commands.pin_other->menuAction(), commands.swap, commands.unpin});
    tools->addSeparator();
    bench.window.tool_bar()->addSeparator();
    bench.window.tool_bar()->addActions({commands.pin, commands.swap});
}

void add_sharing(Workbench& bench) {
    const auto plotted = [&bench] {
        QStringList keys;
        for (const QStringList& graph : bench.window.findChild<GraphsPane*>()->channels())
            keys += graph;
        return keys;
    };
    auto* sharing = new SharingActions(bench.document, bench.playback, plotted, &bench.window);
    QMenu* file = bench.window.menu(Menu::file);
    const QList<QAction*> items = file->actions();
    file->insertAction(items.value(items.indexOf(file->findChild<QAction*>("save_take_as")) + 1), sharing->save_bundle);
    bench.window.menu(Menu::export_to)->addAction(sharing->save_report);
    auto* progress = new JobBar(sharing->job(), QObject::tr("Saving"));
    progress->setFixedWidth(300);
    bench.window.statusBar()->addPermanentWidget(progress);
    bench.window.on_settle([sharing] { sharing->job().wait(); });
}

void add_level_editor(Workbench& bench, Viewport& viewport) {
    auto* pane = new LevelPane(bench.document, viewport.editor());
    QDockWidget* dock = bench.window.add_dock("level", QObject::tr("Level"), pane, Place::right);
    bench.window.menu(Menu::edit)->addAction(pane->edit_action());
    bench.window.tool_bar()->addAction(pane->edit_action());
    // The editor's keys go to the view.
    for (const QToolButton* button : pane->findChildren<QToolButton*>())
        QObject::connect(button, &QToolButton::clicked, &viewport, qOverload<>(&QWidget::setFocus));
    QObject::connect(pane->edit_action(), &QAction::toggled, dock, [&bench, &viewport, dock](bool editing) {
        if (editing)
            bench.window.dock_layout().reveal(dock);
        viewport.setFocus();
    });
    QObject::connect(pane, &LevelPane::new_level_wanted, &bench.files, &FileCommands::new_level);
    QObject::connect(pane, &LevelPane::save_wanted, &bench.files, &FileCommands::save_level);
}

void add_metrics_sheet(Workbench& bench, ReachPane& pane) {
    auto* sheet = new SheetActions(bench.document, &bench.window);
    pane.add_buttons({sheet->save_pdf, sheet->save_csv, sheet->build_gym});
    bench.window.menu(Menu::export_to)->addActions({sheet->save_pdf, sheet->save_csv});
    bench.window.menu(Menu::tools)->addAction(sheet->build_gym);
    auto* progress = new JobBar(sheet->job(), QObject::tr("Measuring the sheet"));
    progress->setFixedWidth(300);
    bench.window.statusBar()->addPermanentWidget(progress);
    bench.window.on_settle([sheet] { sheet->job().wait(); });
    QObject::connect(sheet, &SheetActions::gym_built, &bench.files, [&bench](const Level& gym) {
        if (bench.files.new_level())
            bench.document.set_level(gym, QObject::tr("Build a Gym"));
    });
}

void add_reach_map(Workbench& bench, Viewport& viewport) {
    auto* pane = new ReachPane(bench.document, bench.playback);
    QDockWidget* dock = bench.window.add_dock("reach", QObject::tr("Reach"), pane, Place::left);
    QMenu* tools = bench.window.menu(Menu::tools);
    tools->addAction(QObject::tr("Reach &Map"), dock, revealer(bench, dock))->setObjectName("show_reach_map");
    bench.window.on_settle([pane] { pane->settle(); });
    QObject::connect(dock, &QDockWidget::visibilityChanged, &pane->watch(), &ReachWatch::set_active);
    QObject::connect(pane, &ReachPane::drawing_changed, &viewport, &Viewport::show_reach_map);
    QObject::connect(&viewport, &Viewport::reach_path_clicked, pane, &ReachPane::pick);
    add_metrics_sheet(bench, *pane);
}

void add_playtest(Workbench& bench, Viewport& viewport) {
    QAction* page =
        bench.window.menu(Menu::export_to)->addAction(QObject::tr("Playtest &Page…"), &bench.window, [&bench] {
            auto* dialog = bench.window.findChild<PlaytestDialog*>();
            bring_forward(dialog ? dialog : new PlaytestDialog(bench.document, &bench.window));
        });
    page->setObjectName("playtest_page");
    auto* pane = new ResultsPane(bench.document, bench.playback);
    QDockWidget* dock = bench.window.add_dock("results", QObject::tr("Results"), pane, Place::right);
    const auto open = revealer(bench, dock);
    bench.window.menu(Menu::tools)->addAction(QObject::tr("Playtest R&esults"), dock, open);
    bench.window.on_open_results([open, pane](const std::vector<Path>& files) {
        open();
        pane->add_files(files);
    });
    bench.window.on_settle([pane] { pane->settle(); });
    QObject::connect(dock, &QDockWidget::visibilityChanged, pane, &ResultsPane::set_active);
    QObject::connect(pane, &ResultsPane::drawing_changed, &viewport, &Viewport::show_failures);
    QObject::connect(&viewport, &Viewport::failure_clicked, pane, &ResultsPane::pick);
    QObject::connect(&pane->scene(), &PlaytestScene::changed, pane, [&bench, pane](const QString& variant) {
        if (variant.isEmpty())
            return bench.window.banner().withdraw("playtest");
        bench.window.banner().ask("playtest", QObject::tr("This is %1, as the playtest had it.").arg(variant),
                                  {{QObject::tr("Back to My Work"), [pane] { pane->scene().leave(); }}});
    });
}

void add_viewport(Workbench& bench, ViewFigure& figure) {
    auto* viewport = new Viewport(bench.document, bench.playback, bench.view_options);
    viewport->show_figure(figure);
    bench.window.set_view(viewport);
    bench.window.on_settle([viewport] { viewport->settle(); });
    add_view_items(*bench.window.menu(Menu::view), bench.view_options, *viewport);
    bench.window.tool_bar()->addWidget(view_button(bench.window.menu(Menu::view)->actions()));
    add_level_editor(bench, *viewport);
    add_reach_map(bench, *viewport);
    add_playtest(bench, *viewport);
}

LessonPane* add_lessons(Workbench& bench, GraphsPane* graphs) {
    auto* pane = new LessonPane(bench.document, bench.playback, bench.view_options);
    QDockWidget* dock = bench.window.add_dock("lessons", QObject::tr("Lessons"), pane, Place::left);
    const auto bring_up = [&bench, dock, pane] {
        bench.window.dock_layout().reveal(dock);
        pane->prepare();
        pane->setFocus();
    };
    fill_learn_menu(*bench.window.menu(Menu::learn), *pane, bench.document, bring_up);
    QObject::connect(dock, &QDockWidget::visibilityChanged, pane, [pane] {
        QTimer::singleShot(0, pane, [pane] {
            if (!pane->visibleRegion().isEmpty())
                pane->prepare();
        });
    });
    QObject::connect(pane, &LessonPane::teaching_changed, graphs, &GraphsPane::restore_channels);
    QObject::connect(pane, &LessonPane::step_shown, graphs, [=](const QList<QStringList>& channels) {
        channels.empty() ? graphs->restore_channels() : graphs->set_channels(channels);
        bring_up();
    });
    bench.window.on_open_lesson([pane](const std::string& lesson) { pane->open(lesson); });
    bench.window.on_save_hand_in([pane] { return pane->save_hand_in(); });
    bench.window.on_settle([pane] { pane->settle(); });
    return pane;
}

} // namespace

void add_panes(Workbench& bench) {
    add_inspector(bench);
    add_model_pane(bench);
    add_export(bench);
    add_timeline(bench);
    const LessonPane* lessons = add_lessons(bench, add_graphs(bench));
    add_devices(bench);
    add_outcomes(bench);
    add_comparison(bench);
    add_sharing(bench);
    add_viewport(bench, lessons->figure());
    add_workspace_rules(bench);
}

} // namespace feelbench
