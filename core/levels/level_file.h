#pragma once

#include "core/io/json.h"
#include "core/levels/level.h"

namespace feelbench {

inline constexpr std::string_view level_format = "feelbench-level";

Level parse_level(const JsonFile& json, const Path& folder, Warnings& warnings);

/// A level file, or a 3D model as a level of one mesh.
Level read_level(const Path& file, Warnings& warnings);

/// A model as a level, scaled by `scale`, with its spawn on its main floor.
Level model_level(const Path& file, double scale = 1);

/// As it would be saved in `folder`, with the paths of its meshes respelled from there.
std::string level_text(const Level& level, const Path& folder);

} // namespace feelbench
