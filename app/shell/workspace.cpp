#include "app/shell/workspace.h"

#include <QObject>

namespace feelbench {

const WorkspaceRow& row_of(Workspace workspace) {
    static const std::array<WorkspaceRow, all_workspaces.size()> rows{{
        {"tune",
         QObject::tr("Tune"),
         QObject::tr("Tune the character and the camera, and compare two presets"),
         {"parameters", "outcomes", "timeline", "graphs", "compare"}},
        {"level",
         QObject::tr("Level"),
         QObject::tr("Build a level, and see which jumps it allows"),
         {"level", "parameters", "reach", "timeline"}},
        {"agents",
         QObject::tr("Agents"),
         QObject::tr("Steer companions, enemies and crowds"),
         {"parameters", "outcomes", "timeline", "graphs"}},
        {"learn", QObject::tr("Learn"), QObject::tr("Take a lesson"), {"lessons"}},
    }};
    return rows.at(static_cast<std::size_t>(workspace));
}

} // namespace feelbench
