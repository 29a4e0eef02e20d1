#pragma once

#include "core/kernel/animation/animation_params.h"
#include "core/kernel/camera/camera_params.h"
#include "core/kernel/moves/moves.h"
#include "core/kernel/params/json_document.h"
#include "core/kernel/params/modifier.h"
#include "core/kernel/steering/steering_params.h"

namespace feelbench {

inline constexpr std::string_view preset_format = "feelbench-preset";
inline constexpr int preset_version = 1;

/// A range that an outcome should stay in. Only the tool reads it.
struct OutcomeGoal {
    std::string metric = "jump_height";
    double min = 0;
    double max = largest_value;
    std::string extras;

    bool operator==(const OutcomeGoal&) const = default;
};

/// Everything that can be tuned.
struct PresetData {
    std::string name;
    std::string description;
    std::string hints;                ///< "WASD: move; Space: jump"
    std::string level = "playground"; ///< a built-in's name, or a path from the preset's file
    double tick_rate = 60;
    int seed = 1;
    CharacterParams character;
    ModelParams model;
    AnimationParams animation;
    CameraParams camera;
    WrittenRules rules; ///< apart from the structs that they serve, which must stay plain bytes
    std::vector<AgentGroup> agents;
    std::vector<Modifier> modifiers;
    std::vector<OutcomeGoal> goals;
    std::string solver_keeps; ///< the keys that the solver leaves alone, with spaces between
    std::string extras;       ///< unknown keys, as JSON text

    double dt() const { return 1 / tick_rate; }
    bool operator==(const PresetData&) const = default;
};

/// Adds the rows of `preset`, which point into it.
void describe(PresetData& preset, ParamSet& table);

/// The rows of a preset that will only be read.
ParamSet rows_of(const PresetData& preset);

/// Fills a preset that is at its defaults. A failure names the line and the key.
[[nodiscard]] Failure read_preset_data(const JsonDocument& json, PresetData& preset, Warnings& warnings);

/// Sets one of the preset's rows. A failure names the key, and leaves the preset as it was.
[[nodiscard]] Failure set_row(PresetData& preset, const Param& param, const Value& value);

/// A parameter at fault, and why.
struct Fault {
    std::string key;
    std::string cause;
};

/// A limit that no single parameter passes, but that they pass together.
std::optional<Fault> find_excess(const PresetData& preset);
/// A parameter that would make the simulation swing wider with every tick.
std::optional<Fault> find_divergence(const PresetData& preset);
/// Targets that name no group.
std::vector<Fault> find_dangling_targets(const PresetData& preset);

} // namespace feelbench
