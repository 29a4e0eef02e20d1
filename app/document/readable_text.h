#pragma once

#include "core/levels/level.h"
#include "core/runs/preset.h"

#include <set>

namespace feelbench {

/// The text to save as `file`. It has been read back, so these throw the reader's Error for whatever it would refuse.
std::string readable_text(const Preset& preset, const Path& file);
/// A mesh that has gone is let through, since the work is worth keeping and the mesh can be put back.
std::string readable_text(const Level& level, const Path& file);

std::set<Path> missing_meshes(const Level& level);

/// As level_text(), but with no indentation if that would make the file too large to read.
std::string fitting_level_text(const Level& level, const Path& folder);

} // namespace feelbench
