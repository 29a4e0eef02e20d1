#pragma once

#include "core/analysis/reach/reach_map.h"

namespace feelbench {

/// What an edit did to one jump.
struct JumpChange {
    enum class Kind { broke, tightened, eased, opened };

    Kind kind = Kind::broke;
    bool is_shortcut = false;
    int before = -1; ///< its place among the jumps of each map, or -1
    int after = -1;
};

struct ReachChanges {
    std::vector<JumpChange> jumps;
    std::vector<std::string> goals_lost;
    std::vector<std::string> goals_gained;
    int more_traps = 0;

    /// "3 jumps broke, 1 shortcut opened", or nothing.
    std::string text() const;
};

/// Jumps are matched by where they start and end, so the level may have been edited too.
ReachChanges reach_changes(const ReachMap& before, const ReachMap& after);

} // namespace feelbench
