#include "app/shell/workspace_rules.h"

#include "app/document/preset_kind.h"
#include "app/panes/graphs/graphs_pane.h"
#include "app/panes/inspector/inspector.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/panes/outcomes/outcomes_pane.h"
#include "app/shell/banner.h"
#include "app/shell/workbench.h"
#include "app/viewport/edit/level_pane.h"
#include "app/widgets/theme.h"

#include <QtWidgets>

namespace feelbench {
namespace {

void follow_opened_presets(Workbench& bench) {
    Document& document = bench.document;
    DockLayout& layout = bench.window.dock_layout();
    QObject::connect(&document, &Document::opened, &layout, [&document, &layout, last = document.opening()]() mutable {
        if (document.is_set_aside() || std::exchange(last, document.opening()) == document.opening())
            return;
        if (is_about_agents(document.preset()))
            layout.switch_to(Workspace::agents);
        else if (layout.workspace() != Workspace::level)
            layout.switch_to(Workspace::tune);
    });
}

void follow_agents_workspace(Workbench& bench) {
    MainWindow& window = bench.window;
    DockLayout& layout = window.dock_layout();
    const auto watch_an_agent = [&document = bench.document, &layout] {
        if (layout.workspace() == Workspace::agents && document.selected_agent() < 0)
            document.select_agent(0);
    };
    QObject::connect(&bench.document, &Document::opened, &layout, watch_an_agent);
    QObject::connect(&layout, &DockLayout::switching, &window, [&document = bench.document, &layout] {
        // Its arrows and its graph would crowd the next workspace.
        if (layout.workspace() == Workspace::agents && !document.is_set_aside())
            document.select_agent(-1);
    });
    QObject::connect(&layout, &DockLayout::switched, &window, [&window, watch_an_agent](Workspace workspace) {
        const bool agents = workspace == Workspace::agents;
        watch_an_agent();
        window.findChild<Inspector*>()->show_agents(agents);
        window.findChild<OutcomesPane*>()->show_agents(agents);
        window.findChild<GraphsPane*>()->show_agents(agents);
    });
}

void follow_level_editor(Workbench& bench) {
    DockLayout& layout = bench.window.dock_layout();
    QAction* editing = bench.window.findChild<LevelPane*>()->edit_action();
    QObject::connect(&layout, &DockLayout::switched, editing, [editing](Workspace workspace) {
        if (workspace != Workspace::level)
            editing->setChecked(false);
    });
}

void follow_lessons(Workbench& bench) {
    MainWindow& window = bench.window;
    DockLayout& layout = window.dock_layout();
    auto* pane = window.findChild<LessonPane*>();
    const auto graphs_wanted = std::make_shared<bool>();
    const auto dress = [&window, &layout, pane, graphs_wanted] {
        const bool learning = layout.workspace() == Workspace::learn;
        window.set_bars_shown(!(learning && pane->lesson() && theme().presenting()));
        if (learning)
            layout.set_open(window.findChild<QDockWidget*>("graphs"), pane->lesson() && *graphs_wanted);
        if (learning || !pane->lesson())
            return window.banner().withdraw("lesson");
        window.banner().ask("lesson", QObject::tr("This is the lesson's scene. Your own work is set aside."),
                            {{QObject::tr("Back to the Lesson"), [&layout] { layout.switch_to(Workspace::learn); }},
                             {QObject::tr("Leave the Lesson"), [pane] { pane->leave(); }}});
    };
    QObject::connect(&theme(), &Theme::changed, pane, dress);
    QObject::connect(&layout, &DockLayout::switched, pane, dress);
    QObject::connect(pane, &LessonPane::graphs_wanted, pane, [graphs_wanted, dress](bool wanted) {
        *graphs_wanted = wanted;
        dress();
    });
    QObject::connect(pane, &LessonPane::teaching_changed, pane,
                     [&layout, dress, came_from = Workspace::learn](bool teaching) mutable {
                         if (teaching) {
                             came_from = layout.workspace();
                             layout.switch_to(Workspace::learn);
                         } else if (layout.workspace() == Workspace::learn) {
                             layout.switch_to(came_from);
                         }
                         dress();
                     });
}

} // namespace

void add_workspace_rules(Workbench& bench) {
    follow_opened_presets(bench);
    follow_agents_workspace(bench);
    follow_level_editor(bench);
    follow_lessons(bench);
}

} // namespace feelbench
