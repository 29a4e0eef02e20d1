#pragma once

#include "core/sim/preset.h"
#include "core/sim/state.h"
#include "core/world/world.h"

namespace feelbench {

/// The crowd's working memory. It saves allocations and never affects a result.
class CrowdScratch {
public:
    CrowdScratch();
    ~CrowdScratch();
    CrowdScratch(CrowdScratch&&) noexcept;
    CrowdScratch& operator=(CrowdScratch&&) noexcept;

    struct Buffers;
    Buffers& buffers() { return *buffers_; }

private:
    std::unique_ptr<Buffers> buffers_;
};

/// Spawns and removes agents until the state has those that the preset asks for. The others stay as they are.
void adapt_crowd(const Preset& preset, const World& world, State& state);

/// Adapts the crowd, and moves every agent by one tick. Each sees the others and the player as they stood at
/// `state.time`, which is when the tick begins. The marks of agent `report->agent` are added to the report.
void step_crowd(const Preset& preset, const World& world, const Input& input, State& state, CrowdScratch& scratch,
                Report* report);

} // namespace feelbench
