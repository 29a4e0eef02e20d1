#pragma once

#include <QStringList>

#include <array>

namespace feelbench {

enum class Workspace { tune, level, agents, learn };

inline constexpr std::array all_workspaces{Workspace::tune, Workspace::level, Workspace::agents, Workspace::learn};

struct WorkspaceRow {
    QString id; ///< in the settings
    QString title;
    QString help;
    QStringList panes; ///< those that it starts with. Of those that share a place, the first is in front.
};

const WorkspaceRow& row_of(Workspace workspace);

} // namespace feelbench
