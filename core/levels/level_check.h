#pragma once

#include "core/levels/level.h"

namespace feelbench {

/// Whether the level's file, with no indentation, is sure to be read again if its meshes are found. It is far quicker
/// than writing and reading it, which alone can settle a doubt and word the error.
bool is_surely_readable(const Level& level);

} // namespace feelbench
