#pragma once

#include "core/io/error.h"
#include "core/math/triangles.h"

namespace feelbench {

/// A model's triangles in its rest pose. Throws if it cannot be read or has none.
Triangles load_triangles(const Path& file);

} // namespace feelbench
