#pragma once

#include "core/assets/import/model_files.h"
#include "core/assets/model.h"

#include <functional>

namespace feelbench {

inline constexpr std::string_view morph_warning = "its morph targets (shape keys) are not shown";

/// Told the share done, from 0 to 1.
using ReadProgress = std::function<void(float)>;

/// Reads a .gltf or .glb file.
Model read_gltf(ModelFiles& files, const ReadProgress& progress);

/// Reads an FBX, Collada or OBJ file. A damaged one can crash or hang Assimp.
Model read_with_assimp(ModelFiles& files, const ReadProgress& progress);

} // namespace feelbench
