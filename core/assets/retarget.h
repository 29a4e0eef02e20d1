#pragma once

#include "core/assets/model.h"

namespace feelbench {

/// The clips of `source`, remade to move the bones of the same names in `target` (see bone_map.h). Throws if none of
/// them can be, with the reason but not the file's name.
std::vector<Clip> retargeted_clips(const Model& source, const Model& target);

} // namespace feelbench
