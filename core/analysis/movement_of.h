#pragma once

#include "core/runs/preset.h"

namespace feelbench {

/// What moves the character, with no model, no agents and a camera that costs little.
inline Preset movement_of(const Preset& preset) {
    return {{.tick_rate = preset.tick_rate,
             .character = preset.character,
             .camera = {.collide = false},
             .rules = preset.rules,
             .modifiers = preset.modifiers}};
}

/// Leaves the modifiers only what they change in the character.
inline void keep_character_overrides(Preset& preset) {
    for (Modifier& modifier : preset.modifiers)
        std::erase_if(modifier.overrides,
                      [](const Override& change) { return change.part != ModifiedPart::character; });
}

} // namespace feelbench
