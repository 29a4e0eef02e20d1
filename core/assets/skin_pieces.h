#pragma once

#include "core/assets/model.h"

namespace feelbench {

/// Some of a mesh's triangles, whose vertices number their joints by place in `joints`.
struct SkinPiece {
    Mesh mesh;
    std::vector<std::uint16_t> joints; ///< into Model::joints
};

/// A shader holds only so many joints, so this cuts a mesh into pieces that each use at most `most_joints`, which must
/// be 12 or more: one triangle can use that many.
std::vector<SkinPiece> skin_pieces(const Mesh& mesh, std::size_t most_joints);

} // namespace feelbench
