#pragma once

#include "core/kernel/collision/collision_world.h"
#include "core/kernel/moves/character_state.h"
#include "core/kernel/preset.h"

// A preset's modifiers: their rows, and the conditions that switch them on.
namespace feelbench {

/// Adds the rows of the modifiers, to a table that has those which they change.
void describe_modifiers(PresetData& preset, ParamSet& table);

/// "modifiers.2.set.move.walk_speed"
std::string override_key(std::size_t modifier, std::string_view key);

/// Whether this is a row of `preset` that a modifier can change: a number, a flag or a choice of the character, its
/// animation or its camera.
bool can_override(const PresetData& preset, const Param& param);

/// Makes a modifier change one more row, to the value that the row has. `param` is one that can_override().
void add_override(PresetData& preset, std::size_t modifier, const Param& param);

/// If `key` is the override_key() of a row that the modifier could change and does not yet, adds that.
void add_override_for(PresetData& preset, std::string_view key);

/// What "when" can be, volumes aside.
std::vector<std::string> modifier_conditions();
/// Conditions that can never hold.
std::vector<Fault> find_unknown_conditions(const PresetData& preset);

/// A bit for each modifier whose condition holds for a character with this input, or that its game holds.
std::uint32_t holding_modifiers(const PresetData& preset, const CollisionWorld& world, const Character& character,
                                const Input& input);

/// A whole preset as it is now, for showing.
PresetData modified(PresetData preset, const ModifierWeights& character, const ModifierWeights& camera);

} // namespace feelbench
