#pragma once

#include "core/levels/world.h"
#include "core/runs/preset.h"
#include "core/runs/state.h"

namespace feelbench {

/// One running simulation's working memory. It saves allocations and, but for the flag below, never affects a result.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(Scratch&&) noexcept;
    Scratch& operator=(Scratch&&) noexcept;

    /// For live play after an edit, which must not wait: agents keep the last mesh and jumps that were baked.
    bool takes_outdated_navigation = false;

    struct Buffers;
    Buffers& buffers() { return *buffers_; }

private:
    std::unique_ptr<Buffers> buffers_;
};

/// Time 0: the player on the spawn, the camera in its place, the agents on theirs.
State start_state(const Preset& preset, const World& world, Scratch& scratch, Report* report = nullptr);

/// Advances one tick. The preset and the world may differ from the last tick's; the state is adapted to them.
/// A report is cleared, and then filled with this tick's marks (docs/architecture.md lists them).
void step(const Preset& preset, const World& world, const Input& input, State& state, Scratch& scratch,
          Report* report = nullptr);

} // namespace feelbench
