#include "core/sim/state.h"

namespace feelbench {

std::size_t size_in_bytes(const State& state) {
    std::size_t size =
        sizeof(State) + state.crowd.agents.size() * sizeof(Agent) + state.props.size() * sizeof(PropState);
    for (const std::vector<Character>& group : state.crowd.characters)
        size += group.size() * sizeof(Character);
    return size;
}

} // namespace feelbench
