#pragma once

#include "core/kernel/moves/moves.h"
#include "core/kernel/paths/navigation.h"
#include "core/levels/navigation_mesh.h"

namespace feelbench {

/// All that a mesh's links depend on.
struct LinkRules {
    CharacterParams controller; ///< as driven_controller() sets it up
    double dt = 0;
    bool jumps = false;
    double max_drop = 0;
    Rule law{RuleKind::smoothing}; ///< the preset's written one

    bool operator==(const LinkRules&) const = default;
};

/// Adds the jumps and drops that save a walk. Each has been played on the controller, and has landed.
paths::Navigation link_mesh(const World& world, const std::shared_ptr<const paths::NavMesh>& mesh,
                            const LinkRules& rules, const KeepGoing& keep_going);

} // namespace feelbench
