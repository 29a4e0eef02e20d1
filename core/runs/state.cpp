#include "core/runs/state.h"

namespace feelbench {

std::size_t size_in_bytes(const State& state) {
    std::size_t size =
        sizeof(State) + state.crowd.agents.size() * sizeof(Agent) + state.props.size() * sizeof(PropState);
    for (const CrowdGroup& group : state.crowd.groups) {
        size += group.characters.size() * sizeof(Character) + group.journeys.size() * sizeof(Journey);
        for (const std::vector<RuleMemory>& memories : group.memories)
            size += memories.size() * sizeof(RuleMemory);
    }
    return size;
}

} // namespace feelbench
