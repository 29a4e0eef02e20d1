#pragma once

#include "core/assets/model.h"

#include <span>

namespace feelbench {

glm::mat4 to_matrix(const Transform& transform);

/// Shear is lost, and a mirror becomes a negative scale on every axis.
Transform to_transform(const glm::mat4& matrix);

/// Each node's transform from its parent, in the order of Model::nodes.
using Pose = std::vector<Transform>;

Pose rest_pose(const Model& model);

/// Overwrites what `clip` animates with its values at `time`, holding the first and last keys.
void sample_clip(const Clip& clip, float time, Pose& pose);

/// Moves `pose` the fraction `share` of the way to `other`.
void blend_pose(Pose& pose, const Pose& other, float share);

/// Each node's transform to the model's space.
std::vector<glm::mat4> node_matrices(const Model& model, const Pose& pose);

/// One matrix for each of Model::joints. A vertex goes to the sum of `weight * palette[joint] * position`.
std::vector<glm::mat4> joint_palette(const Model& model, const Pose& pose);

/// What the vertex shader does, for when positions are needed here.
glm::vec3 skinned_position(const Vertex& vertex, std::span<const glm::mat4> palette);

/// A mesh's vertices where the file shows them, to be drawn with no skinning, as a level is.
std::vector<Vertex> rest_vertices(const Model& model, const Mesh& mesh);

struct ModelBounds {
    glm::vec3 low{0};
    glm::vec3 high{0};

    glm::vec3 size() const { return high - low; }
};

ModelBounds model_bounds(const Model& model, const Pose& pose);

/// How tall the file makes the model, even if it was saved in the middle of a stride or a jump.
float model_height(const Model& model);

} // namespace feelbench
