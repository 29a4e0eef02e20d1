#pragma once

#include "core/animation/animation_params.h"
#include "core/camera/camera_params.h"
#include "core/io/error.h"
#include "core/motion/motion_params.h"
#include "core/params/param.h"
#include "core/steering/steering_params.h"

#include <optional>

namespace feelbench {

/// Everything that can be tuned.
struct Preset {
    std::string name;
    std::string description;
    std::string hints;                ///< "WASD: move; Space: jump"
    std::string level = "playground"; ///< a built-in's name, or a path from `folder`
    double tick_rate = 60;
    int seed = 1;
    CharacterParams character;
    ModelParams model;
    AnimationParams animation;
    CameraParams camera;
    std::vector<AgentGroup> agents;
    std::string extras; ///< unknown keys, as JSON text
    Path folder;        ///< where its relative paths start; not saved

    double dt() const { return 1 / tick_rate; }
    bool operator==(const Preset&) const = default;
};

/// The rows of `preset`, pointing into it.
ParamTable parameters(Preset& preset);

/// Every parameter at its default, with one group of one behaviour to stand for the lists.
Preset reference_preset();

/// These throw an Error that names the key, and then leave the preset as it was.
Value get_value(const Preset& preset, std::string_view key);
void set_value(Preset& preset, std::string_view key, const Value& value);
/// Takes "KEY=VALUE".
void apply_setting(Preset& preset, std::string_view setting);

/// As set_value(), and keeps what an editor's user expects kept: a smoothing's feel when its law changes, and the
/// references to a group when it is renamed.
void edit_value(Preset& preset, std::string_view key, const Value& value);

/// The keys that `a` has and that `b` lacks or gives another value.
std::vector<std::string> differing_keys(const Preset& a, const Preset& b);

/// A parameter at fault, and why.
struct Fault {
    std::string key;
    std::string cause;
};

/// A limit that no single parameter passes, but that they pass together.
std::optional<Fault> find_excess(const Preset& preset);
/// A parameter that would make the simulation swing wider with every tick.
std::optional<Fault> find_divergence(const Preset& preset);
/// Targets that name no group.
std::vector<Fault> find_loose_ends(const Preset& preset);

} // namespace feelbench
