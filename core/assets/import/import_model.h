#pragma once

#include "core/assets/model.h"

#include <functional>

namespace feelbench {

/// Reads a model with Assimp, which a damaged file can crash or hang. `progress` is told the share done.
Model import_model(const Path& file, const std::function<void(float)>& progress);

} // namespace feelbench
