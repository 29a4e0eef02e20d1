#pragma once

#include "app/cli/command.h"
#include "core/levels/level.h"
#include "core/runs/preset.h"
#include "core/runs/tape.h"

// The options that several commands share, and what they stand for. Reading one prints its warnings.
namespace feelbench::cli {

inline constexpr Option preset_option{"PRESET", "", "A preset file, or a built-in's name such as default", true};
inline constexpr Option set_option{"--set", "KEY=VALUE", "Overrides a parameter; may be repeated", false,
                                   Option::Takes::repeated};
inline constexpr Option rate_option{"--rate", "HZ", "Ticks a second, in place of the preset's tick_rate"};
inline constexpr Option level_option{"--level", "LEVEL",
                                     "A level file, a 3D model or a built-in's name; by default the preset's level"};
inline constexpr Option tape_option{"--tape", "TAKE", "The input: a CSV file, or a built-in's name"};
inline constexpr Option json_option{"--json", "", "Prints JSON", false, Option::Takes::nothing};

/// PRESET, after --set and --rate.
Preset preset_from(const Arguments& arguments);
/// The same, for a command that simulates: throws, naming the parameter, if the simulation would diverge.
Preset stable_preset_from(const Arguments& arguments);
/// --level, or else the one that `preset` names.
Level level_from(const Arguments& arguments, const Preset& preset);
Tape tape_from(const Arguments& arguments);

} // namespace feelbench::cli
