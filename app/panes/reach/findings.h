#pragma once

#include "app/document/reach_drawing.h"
#include "app/panes/reach/reach_watch.h"
#include "core/analysis/reach/routes.h"

namespace feelbench {

/// One line of the Reach pane, and how the view draws it.
struct Finding {
    enum class Group { changed, goals, traps, camera, tight, not_found, easy, drops, shortcuts };

    Group group = Group::easy;
    QString name;
    QString verdict;
    QString detail;
    ReachDrawing::Path path;
    /// Makes its tape. It holds all that it needs, and may run on any thread.
    std::function<JumpTape()> demonstrate;
};

/// In the order of Finding::Group.
QStringList finding_group_names();

struct Findings {
    /// More than anyone reads, and few enough to list and draw at once. Of jumps, those nearest the spawn are listed.
    static constexpr int most_in_a_group = 1000;

    std::vector<Finding> listed;
    std::map<Finding::Group, int> counts; ///< listed or not
};

Findings findings_of(const ReachWatch& watch);

/// A dot for each spot, in the colour of its surface.
std::vector<ReachDrawing::Dot> surface_dots(const ReachMap& map);
std::vector<std::pair<QString, QColor>> reach_legend(const ReachMap& map);

} // namespace feelbench
