#pragma once

#include "core/runs/preset.h"

namespace feelbench::fuzz {

inline constexpr int most_agents_in_group = 4;

/// What a game would ship: the built-in presets with few agents, and an export of a small level.
struct GameFiles {
    std::vector<Preset> presets;
    std::vector<std::string> texts;
    std::vector<std::vector<Param>> rows;
    std::string level;
    std::string navigation;

    GameFiles();
};

const GameFiles& game_files();

} // namespace feelbench::fuzz
