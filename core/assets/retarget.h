#pragma once

#include "core/assets/model.h"

namespace feelbench {

/// The clips of `source` that fit `target`, moving its nodes of the same names. A prefix such as "mixamorig1:" is not
/// part of a name, and a skeleton in another unit is allowed for.
std::vector<Clip> retargeted_clips(const Model& source, const Model& target);

} // namespace feelbench
