#pragma once

#include "core/playtest/results.h"

namespace feelbench {

/// Whether `preset` saves a failed jump. It takes over at the mishap's start, with the player's own input.
/// The same press must then jump, and the character must come down neither in a gap nor out of the level.
bool saves(const Preset& preset, const World& world, const Tape& tape, const Mishap& mishap);

/// What a preset, and one setting of it, can do about one kind of failed jump.
struct Remedy {
    struct Trial {
        double value = 0;
        int saved = 0;
    };

    std::string_view key;     ///< jump.coyote_time or jump.buffer_time; empty for jumps that fell short
    std::string_view setting; ///< in words
    int misses = 0;
    std::vector<Trial> trials;    ///< the preset's own value, and then longer ones
    std::optional<Trial> advised; ///< the shortest that gains most of what any does
    std::string text;
};

/// One for each kind of miss that players made under `variant`, or under any. Jumps that fell short have one only in
/// the second case, since under their own preset they fall short again.
std::vector<Remedy> find_remedies(const Results& results, const Preset& preset, std::optional<std::size_t> variant = {},
                                  const ResultsProgress& progress = {});

} // namespace feelbench
