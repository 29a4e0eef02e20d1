#pragma once

#include "core/assets/import/model_files.h"

namespace feelbench {

/// Reads a .gltf or .glb file and offers Assimp a copy without what it misreads: percent-encoded names, vertices and
/// keys stored as integers, and nodes that share a name. Throws for what cannot be repaired and for the triangle limit.
void repair_gltf(ModelFiles& files);

/// A node's name as the file has it, without what repair_gltf() added to make it unique.
std::string_view gltf_node_name(std::string_view unique_name);

} // namespace feelbench
