#include "core/assets/pose.h"

#include <algorithm>
#include <limits>

namespace feelbench {
namespace {

glm::vec3 between(const glm::vec3& from, const glm::vec3& to, float share) {
    return glm::mix(from, to, share);
}

glm::quat between(const glm::quat& from, const glm::quat& to, float share) {
    return glm::normalize(glm::slerp(from, to, share));
}

template <class T>
void sample_keys(const std::vector<Key<T>>& keys, float time, T& value) {
    if (keys.empty())
        return;
    const auto after = std::ranges::upper_bound(keys, time, {}, &Key<T>::time);
    if (after == keys.begin() || after == keys.end()) {
        value = (after == keys.end() ? keys.back() : keys.front()).value;
        return;
    }
    const Key<T>& before = after[-1];
    value = between(before.value, after->value, (time - before.time) / (after->time - before.time));
}

} // namespace

glm::mat4 to_matrix(const Transform& transform) {
    glm::mat4 matrix = glm::mat4_cast(transform.rotation);
    for (int axis = 0; axis < 3; ++axis)
        matrix[axis] *= transform.scale[axis];
    matrix[3] = glm::vec4(transform.translation, 1);
    return matrix;
}

Transform to_transform(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    const float sign = glm::determinant(axes) < 0 ? -1 : 1;
    glm::vec3 scale(0);
    for (int axis = 0; axis < 3; ++axis)
        if (scale[axis] = sign * glm::length(axes[axis]); scale[axis] != 0)
            axes[axis] /= scale[axis];
    return {matrix[3], glm::normalize(glm::quat_cast(axes)), scale};
}

Pose rest_pose(const Model& model) {
    Pose pose(model.nodes.size());
    std::ranges::transform(model.nodes, pose.begin(), &Node::rest);
    return pose;
}

void sample_clip(const Clip& clip, float time, Pose& pose) {
    for (const Track& track : clip.tracks) {
        Transform& transform = pose[track.node];
        sample_keys(track.translation, time, transform.translation);
        sample_keys(track.rotation, time, transform.rotation);
        sample_keys(track.scale, time, transform.scale);
    }
}

void blend_pose(Pose& pose, const Pose& other, float share) {
    for (std::size_t node = 0; node < pose.size(); ++node) {
        pose[node].translation = between(pose[node].translation, other[node].translation, share);
        pose[node].rotation = between(pose[node].rotation, other[node].rotation, share);
        pose[node].scale = between(pose[node].scale, other[node].scale, share);
    }
}

std::vector<glm::mat4> node_matrices(const Model& model, const Pose& pose) {
    std::vector<glm::mat4> matrices(model.nodes.size());
    for (std::size_t node = 0; node < matrices.size(); ++node) {
        const int parent = model.nodes[node].parent;
        matrices[node] = parent < 0 ? to_matrix(pose[node]) : matrices[parent] * to_matrix(pose[node]);
    }
    return matrices;
}

std::vector<glm::mat4> joint_palette(const Model& model, const Pose& pose) {
    const std::vector<glm::mat4> nodes = node_matrices(model, pose);
    std::vector<glm::mat4> palette;
    palette.reserve(model.joints.size());
    for (const Joint& joint : model.joints)
        palette.push_back(nodes[joint.node] * joint.inverse_bind);
    return palette;
}

glm::vec3 skinned_position(const Vertex& vertex, std::span<const glm::mat4> palette) {
    glm::vec4 sum(0);
    for (int slot = 0; slot < 4; ++slot)
        if (vertex.weights[slot] > 0)
            sum += palette[vertex.joints[slot]] * glm::vec4(vertex.position, 1) * vertex.weights[slot];
    return sum;
}

std::vector<Vertex> rest_vertices(const Model& model, const Mesh& mesh) {
    const std::vector<glm::mat4> palette = joint_palette(model, rest_pose(model));
    std::vector<glm::mat3> normal_palette(palette.size());
    std::ranges::transform(palette, normal_palette.begin(),
                           [](const glm::mat4& matrix) { return glm::transpose(glm::inverse(glm::mat3(matrix))); });
    std::vector<Vertex> vertices = mesh.vertices;
    for (Vertex& vertex : vertices) {
        vertex.position = skinned_position(vertex, palette);
        const glm::vec3 normal = glm::normalize(normal_palette[vertex.joints[0]] * vertex.normal);
        vertex.normal = std::isfinite(normal.x) ? normal : vertex.normal;
    }
    return vertices;
}

ModelBounds model_bounds(const Model& model, const Pose& pose) {
    const std::vector<glm::mat4> palette = joint_palette(model, pose);
    constexpr float largest = std::numeric_limits<float>::max();
    ModelBounds bounds{glm::vec3(largest), glm::vec3(-largest)};
    for (const Mesh& mesh : model.meshes)
        for (const Vertex& vertex : mesh.vertices) {
            const glm::vec3 position = skinned_position(vertex, palette);
            bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
        }
    return bounds.low.x <= bounds.high.x ? bounds : ModelBounds{};
}

float model_height(const Model& model) {
    // Some exporters bind a mesh in other units or lying down, and then only the skinned height means anything.
    const float posed = model_bounds(model, rest_pose(model)).size().y;
    const bool plausible = model.unskinned_height > 0.95F * posed && model.unskinned_height < 1.5F * posed;
    return plausible ? model.unskinned_height : posed;
}

} // namespace feelbench
