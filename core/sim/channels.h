#pragma once

#include "core/sim/state.h"

#include <span>

namespace feelbench {

/// A quantity that can be plotted.
struct Channel {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    /// `agent` is the number of the watched agent. An agent's channel is NaN if there is no such agent.
    double (*read)(const State& state, int agent);
};

std::span<const Channel> channels();
/// Null if there is none.
const Channel* find_channel(std::string_view key);

} // namespace feelbench
