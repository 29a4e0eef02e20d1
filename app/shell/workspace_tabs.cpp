#include "app/shell/workspace_tabs.h"

#include "app/shell/dock_layout.h"
#include "app/widgets/labels.h"
#include "app/widgets/window_style.h"

#include <QtWidgets>

namespace feelbench {

WorkspaceTabs::WorkspaceTabs(DockLayout& layout) {
    setObjectName("workspaces");
    setProperty(WindowStyle::filled_tabs, true);
    set_text_role(*this, TextRole::heading);
    setAccessibleName(tr("Workspaces"));
    setFocusPolicy(Qt::NoFocus);
    setUsesScrollButtons(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* group = new QActionGroup(this);
    for (const Workspace workspace : all_workspaces) {
        const WorkspaceRow& row = row_of(workspace);
        const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + count()));
        setTabToolTip(addTab(row.title), QString("%1 (%2)").arg(row.help, keys.toString(QKeySequence::NativeText)));
        QAction* action = addAction(row.title, keys, &layout, [&layout, workspace] { layout.switch_to(workspace); });
        action->setCheckable(true);
        group->addAction(action);
    }
    connect(this, &QTabBar::currentChanged, &layout, [&layout](int tab) { layout.switch_to(all_workspaces.at(tab)); });
    connect(&layout, &DockLayout::switched, this, [this](Workspace workspace) {
        setCurrentIndex(static_cast<int>(workspace));
        actions().at(currentIndex())->setChecked(true);
    });
}

} // namespace feelbench
