#pragma once

#include "core/kernel/preset.h"
#include "core/runs/param_table.h"

namespace feelbench {

/// A preset, and where it is kept.
struct Preset : PresetData {
    Path folder; ///< where its relative paths start; not saved

    bool operator==(const Preset&) const = default;
};

/// The rows of `preset`, pointing into it.
ParamTable parameters(Preset& preset);

/// Every parameter at its default, with one modifier, one goal and one group of one behaviour to stand for the lists.
Preset reference_preset();

/// These throw an Error that names the key, and then leave the preset as it was. Setting a modifier's row adds it.
Value get_value(const Preset& preset, std::string_view key);
void set_value(Preset& preset, std::string_view key, const Value& value);
/// Takes "KEY=VALUE".
void apply_setting(Preset& preset, std::string_view setting);

/// As set_value(), and keeps what an editor's user expects kept: a smoothing's feel when its law changes, and the
/// references to a group when it is renamed.
void edit_value(Preset& preset, std::string_view key, const Value& value);

/// Stops a modifier changing the row `key`. A law takes its amount with it.
void remove_override(Preset& preset, std::size_t modifier, std::string_view key);

/// The keys that `a` has and that `b` lacks or gives another value.
std::vector<std::string> differing_keys(const Preset& a, const Preset& b);

} // namespace feelbench
