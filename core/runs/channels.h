#pragma once

#include "core/runs/state.h"

#include <span>

namespace feelbench {

class Figure;

/// What a channel needs besides the state. A channel is NaN if what it needs is not there.
struct Watched {
    int agent = -1;                 ///< by its number
    const Figure* figure = nullptr; ///< the model that the player wears

    Watched(int agent_number, const Figure* worn = nullptr) : agent(agent_number), figure(worn) {}
};

/// A quantity that can be plotted.
struct Channel {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    double (*read)(const State& state, Watched watched);
};

std::span<const Channel> channels();
/// Null if there is none.
const Channel* find_channel(std::string_view key);

} // namespace feelbench
