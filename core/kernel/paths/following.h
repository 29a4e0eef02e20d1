#pragma once

#include "core/kernel/math/report.h"
#include "core/kernel/paths/search.h"

// From a corridor to the corners of a path, and keeping that path good as the agent and its goal move.
namespace feelbench::paths {

/// One thread's working memory.
struct PathScratch {
    Search search;
    Corridor corridor;
    std::vector<Place> corners;
    std::vector<const Edge*> walls;
};

/// One agent's wish to get somewhere.
struct PathRequest {
    const Navigation& navigation;
    const FlowField* field = nullptr; ///< used in place of a search, if it is for this goal
    Place here;
    Goal goal;
    double margin = 0;   ///< the room to leave at corners, where there is any
    double patience = 0; ///< the least seconds between searches for a goal that moves
};

/// The corners of the shortest line through a corridor, as a string pulled tight would lie. The last is its end.
void pull_string(const NavMesh& mesh, const Vec2& start, const Corridor& corridor, double margin,
                 std::vector<Place>& corners);

/// Leaves the path with at least one corner, the first of which is the furthest in sight. It searches only when the
/// goal has moved out of sight, or the agent has lost its way.
void update_path(const PathRequest& request, double dt, Path& path, PathScratch& scratch);

double length_from(const Vec2& position, const Path& path);

/// Adds the path, and the corridor and the search or the flow field that a fresh request would use.
void report_path(const PathRequest& request, const Path& path, PathScratch& scratch, Report& report);

} // namespace feelbench::paths
