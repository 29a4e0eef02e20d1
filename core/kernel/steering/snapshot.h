#pragma once

#include "core/kernel/steering/crowd.h"
#include "core/kernel/steering/scene.h"

namespace feelbench {

/// Copies out what agents can see of each other, so that they can then be moved in place, in any order. The scene must
/// have its targets and its tick, and is given the rest.
void take_snapshot(const PresetData& preset, const CrowdLevel& level, const Crowd& crowd,
                   steering::CrowdSnapshot& snapshot, steering::Scene& scene);

} // namespace feelbench
