#pragma once

#include "core/io/error.h"
#include "core/kernel/math/triangles.h"

#include <optional>

namespace feelbench {

/// A model's triangles in its rest pose. Throws if it cannot be read or has none.
Triangles load_triangles(const Path& file);

/// Advice on its unit, if a model is an unlikely size for a level in metres.
std::optional<std::string> level_unit_hint(const Path& file);

} // namespace feelbench
