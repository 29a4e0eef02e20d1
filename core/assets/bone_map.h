#pragma once

#include "core/assets/model.h"

#include <optional>

namespace feelbench {

/// A bone that two skeletons share by name.
struct MappedBone {
    std::uint32_t source = 0; ///< into each model's nodes
    std::uint32_t target = 0;
    int parent = -1; ///< the nearest mapped bone above it in the target; always earlier in BoneMap::bones
    /// The source bone's rotation times this is the target bone's, when both skeletons hold the same pose.
    glm::quat axes{1, 0, 0, 0};
    bool rejoined = false; ///< it hangs from another mapped bone in the source
    /// The nearest of the target's nodes above it that has some of the body on it, if that one is not mapped; or -1.
    int unmapped_parent = -1;
    bool joined_to_body = false; ///< whether any node above it has some of the body on it
};

/// How one skeleton's poses carry over to another's, though their files differ in axes, unit and rest pose.
struct BoneMap {
    std::vector<MappedBone> bones;
    /// From the source model's space to the target's.
    glm::quat rotation{1, 0, 0, 0};
    float scale = 1;
    glm::vec3 offset{0};
    /// How many of the target's bones have some of the body on them, mapped or not.
    std::size_t body_bones = 0;

    /// A prefix such as "mixamorig1:" is not part of a name.
    BoneMap(const Model& source, const Model& target);
};

/// Each node's rotation in the model's space.
std::vector<glm::quat> node_rotations(const Model& model, const std::vector<Transform>& pose);

} // namespace feelbench
