#pragma once

#include "core/io/json.h"
#include "core/levels/level.h"
#include "core/runs/preset.h"

namespace feelbench {

Preset parse_preset(const JsonFile& json, const Path& folder, Warnings& warnings);
Preset read_preset(const Path& file, Warnings& warnings);
/// From a path or a built-in's name.
Preset load_preset(std::string_view path_or_name, Warnings& warnings);

/// The level that `preset` names, or the usual one if it names none: as a path or a built-in's name, and as a file.
std::string level_name_of(const Preset& preset);
Path level_file_of(const Preset& preset);

/// `preset` as it would be if it were kept in `folder`: its relative paths still lead to the same files.
Preset moved_to(Preset preset, const Path& folder);
ModelParams moved_to(ModelParams model, const Path& from, const Path& to);

/// Every key spelled out, and the unknown keys that it was read with.
Json preset_json(const Preset& preset);
std::string preset_text(const Preset& preset);
void write_preset(const Path& file, const Preset& preset);

Json value_json(const Value& value);

} // namespace feelbench
