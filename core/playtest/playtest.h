#pragma once

#include "core/levels/level.h"
#include "core/runs/preset.h"

namespace feelbench {

inline constexpr std::size_t playtest_variant_limit = 6;
inline constexpr int playtest_agent_limit = 1000;
inline constexpr Range playtest_seconds_limits{5, 600};
inline constexpr std::size_t playtest_text_limit = 1000; ///< bytes of a title or a task

/// One of the presets that players try.
struct PlaytestVariant {
    std::string name;
    Preset preset;
};

struct Playtest {
    std::vector<PlaytestVariant> variants;
    Level level;
    std::string title;
    std::string task;
    double seconds = 0; ///< that one take may last

    bool is_blind() const { return variants.size() > 1; }
};

/// What to call a preset in the results. Copies of a built-in often keep its name, so a user's file gives its own.
std::string variant_name(const Preset& preset, const Path& file);

bool has_goal(const Level& level);

/// What a playtest gets for a title, a task or a time that is left empty or 0.
std::string usual_title(const Playtest& playtest);
std::string usual_task(const Level& level);
double usual_seconds(const Level& level, bool blind);

/// As the page plays it, and so as its takes must be replayed: with no props and no rigid bodies. It also fills in what
/// was left empty. `left_out` gets a sentence for each thing that was taken away. Throws if a limit is passed.
Playtest playable(Playtest playtest, std::vector<std::string>& left_out);
Preset playable(Preset preset);

/// All of a playtest but its model files, packed. The page never opens this, and copies it into each results file.
std::string sealed(const Playtest& playtest);

struct Unsealed {
    Playtest playtest;
    std::string level_problem; ///< why the level is empty, if it is
};

/// A mesh in `folder` stands in for the level's own of that name. Throws if the text is damaged.
Unsealed unsealed(std::string_view text, const Path& folder);

} // namespace feelbench
