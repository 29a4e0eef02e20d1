#pragma once

#include "core/levels/level.h"
#include "core/runs/preset.h"

namespace feelbench {

/// The text to save as `file`. It has been read back, so these throw the reader's Error for whatever it would refuse.
std::string readable_text(const Preset& preset, const Path& file);
std::string readable_text(const Level& level, const Path& file);

/// As level_text(), but with no indentation if that would make the file too large to read.
std::string fitting_level_text(const Level& level, const Path& folder);

} // namespace feelbench
