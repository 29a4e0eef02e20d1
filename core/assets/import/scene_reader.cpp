#include "core/assets/import/scene_reader.h"

#include "core/assets/import/gltf_repair.h"
#include "core/io/text.h"

#include <assimp/version.h>
#include <fmt/format.h>

#include <algorithm>

namespace feelbench {
namespace {

Transform to_transform(const aiMatrix4x4& matrix) {
    aiVector3D scale;
    aiVector3D translation;
    aiQuaternion rotation;
    matrix.Decompose(scale, rotation, translation);
    return {to_glm(translation), to_glm(rotation), to_glm(scale)};
}

/// From the axes and unit that an FBX file declares to Y up and metres. Assimp converts the other formats itself.
aiMatrix4x4 axes_and_unit(const aiScene& scene) {
    const aiMetadata* metadata = scene.mMetaData;
    float centimetres = 0;
    if (double precise = 0;
        metadata && !metadata->Get("UnitScaleFactor", centimetres) && metadata->Get("UnitScaleFactor", precise))
        centimetres = static_cast<float>(precise);
    if (!(centimetres > 0))
        return {};
    const float metres = centimetres / 100;
    aiMatrix4x4 matrix;
    if (aiGetVersionMajor() * 100 + aiGetVersionMinor() >= 504) // which turns the root and scales it to centimetres
        return aiMatrix4x4::Scaling(aiVector3D(0.01F), matrix);
    unsigned row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        auto axis = static_cast<std::int32_t>(row);
        std::int32_t sign = 1;
        metadata->Get(name, axis);
        metadata->Get(name + "Sign", sign);
        matrix[row][row] = 0;
        matrix[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -metres : metres;
    }
    return matrix.Determinant() != 0 ? matrix : aiMatrix4x4::Scaling(aiVector3D(metres), matrix);
}

template <class SourceKey, class T>
void read_keys(const SourceKey* source, unsigned count, double ticks_per_second, std::vector<Key<T>>& keys) {
    for (const SourceKey& key : std::span(source, count)) {
        const Key<T> converted{static_cast<float>(key.mTime / ticks_per_second), to_glm(key.mValue)};
        if (std::isfinite(converted.time) && is_finite(converted.value))
            keys.push_back(converted);
    }
    std::ranges::stable_sort(keys, {}, &Key<T>::time);
}

} // namespace

Model SceneReader::read() {
    read_nodes();
    read_meshes();
    read_clips();
    model_.bones = static_cast<std::uint32_t>(bones_.size());
    return std::move(model_);
}

void SceneReader::read_nodes() {
    rest_matrices_ = {axes_and_unit(scene_)};
    model_.nodes = {{"", -1, to_transform(rest_matrices_[0])}};
    source_nodes_ = {nullptr};
    std::vector<std::pair<const aiNode*, int>> waiting{{scene_.mRootNode, 0}};
    while (!waiting.empty()) {
        const auto [source, parent] = waiting.back();
        waiting.pop_back();
        const auto index = static_cast<int>(model_.nodes.size());
        const std::string name = source->mName.C_Str();
        const Node node{is_gltf_ ? std::string(gltf_node_name(name)) : decode_text(name), parent,
                        to_transform(source->mTransformation), source->mNumMeshes > 0};
        if (!is_finite(node.rest.translation) || !is_finite(node.rest.rotation) || !is_finite(node.rest.scale))
            files_.fail(fmt::format("the file is damaged: the node '{}' is at no finite place", excerpt(node.name)));
        model_.nodes.push_back(node);
        source_nodes_.push_back(source);
        rest_matrices_.push_back(rest_matrices_[parent] * source->mTransformation);
        if (const auto [named, is_new] = nodes_by_name_.emplace(name, index);
            !node.has_mesh && model_.nodes[named->second].has_mesh)
            named->second = index;
        for (unsigned child = source->mNumChildren; child-- > 0;)
            waiting.emplace_back(source->mChildren[child], index);
    }
}

std::optional<std::uint32_t> SceneReader::find_node(const aiString& name) const {
    const auto found = nodes_by_name_.find(name.C_Str());
    return found == nodes_by_name_.end() ? std::nullopt : std::optional(found->second);
}

void SceneReader::read_clips() {
    for (const aiAnimation* source : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
        const double ticks_per_second = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : 25; // Assimp's default
        const auto seconds = static_cast<float>(source->mDuration / ticks_per_second);
        Clip clip{decode_text(source->mName.C_Str()), std::isfinite(seconds) && seconds > 0 ? seconds : 0};
        for (const aiNodeAnim* channel : std::span(source->mChannels, source->mNumChannels))
            if (const auto node = find_node(channel->mNodeName)) {
                Track& track = clip.tracks.emplace_back(Track{*node});
                read_keys(channel->mPositionKeys, channel->mNumPositionKeys, ticks_per_second, track.translation);
                read_keys(channel->mRotationKeys, channel->mNumRotationKeys, ticks_per_second, track.rotation);
                read_keys(channel->mScalingKeys, channel->mNumScalingKeys, ticks_per_second, track.scale);
            }
        // Mixamo gives every clip this name, and names the file for what it shows.
        if (clip.name.ends_with("mixamo.com"))
            clip.name = to_text(files_.file().stem());
        add_uniquely_named(std::move(clip), model_.clips);
    }
}

} // namespace feelbench
