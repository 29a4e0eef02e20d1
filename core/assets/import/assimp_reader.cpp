#include "core/assets/import/assimp_files.h"
#include "core/assets/import/model_builder.h"
#include "core/assets/import/readers.h"
#include "core/assets/pose.h"
#include "core/io/text.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

namespace feelbench {
namespace {

glm::vec3 to_glm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}
glm::quat to_glm(const aiQuaternion& q) {
    return {q.w, q.x, q.y, q.z};
}
glm::mat4 to_glm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

/// From the axes and unit that an FBX file declares to Y up and metres. Nothing for the other formats, which Assimp
/// converts itself.
std::optional<glm::mat4> fbx_axes_and_unit(const aiScene& scene) {
    const aiMetadata* metadata = scene.mMetaData;
    float centimetres = 0;
    if (double precise = 0;
        metadata && !metadata->Get("UnitScaleFactor", centimetres) && metadata->Get("UnitScaleFactor", precise))
        centimetres = static_cast<float>(precise);
    if (!(centimetres > 0))
        return std::nullopt;
    glm::mat3 axes(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        metadata->Get(name, axis);
        metadata->Get(name + "Sign", sign);
        axes[std::clamp(axis, 0, 2)][row++] = sign < 0 ? -1 : 1;
    }
    return glm::mat4((glm::determinant(axes) != 0 ? axes : glm::mat3(1)) * (centimetres / 100));
}

template <class AssimpKey>
auto read_keys(const AssimpKey* source, unsigned count, double ticks_per_second) {
    std::vector<Key<decltype(to_glm(source->mValue))>> keys;
    for (const AssimpKey& key : std::span(source, count))
        keys.push_back({static_cast<float>(key.mTime / ticks_per_second), to_glm(key.mValue)});
    return keys;
}

class ProgressRelay : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(const ReadProgress& progress) : progress_(progress) {}

    bool Update(float done) override {
        progress_(0.1F + 0.75F * std::min(done, 1.0F));
        return true;
    }

private:
    const ReadProgress& progress_;
};

/// Turns Assimp's scene into a Model.
class AssimpReader {
public:
    AssimpReader(const aiScene& scene, ModelFiles& files) : scene_(scene), files_(files), builder_(files) {}

    Model read() {
        read_nodes();
        double triangles = 0;
        for (const auto& [mesh, node] : placed_meshes_)
            triangles += mesh->mNumFaces;
        files_.check_triangle_limit(triangles);
        for (const auto& [mesh, node] : placed_meshes_)
            read_mesh(*mesh, node);
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations))
            read_clip(*animation);
        return builder_.finish([&](int material) { return read_material(*scene_.mMaterials[material]); });
    }

private:
    void read_nodes() {
        const std::optional<glm::mat4> conversion = fbx_axes_and_unit(scene_);
        builder_.add_node({"", -1, to_transform(conversion.value_or(glm::mat4(1)))});
        std::vector<std::pair<const aiNode*, int>> waiting{{scene_.mRootNode, 0}};
        while (!waiting.empty()) {
            const auto [source, parent] = waiting.back();
            waiting.pop_back();
            // An FBX root has no transform of its own. Each version of Assimp puts another part of the conversion
            // there.
            const bool is_fbx_root = conversion && source == scene_.mRootNode;
            const Transform rest = is_fbx_root ? Transform{} : to_transform(to_glm(source->mTransformation));
            const bool has_mesh = source->mNumMeshes > 0;
            const std::uint32_t node = builder_.add_node({decode_text(source->mName.C_Str()), parent, rest, has_mesh});
            if (const auto [named, is_new] = nodes_by_name_.emplace(source->mName.C_Str(), node);
                !has_mesh && builder_.node(named->second).has_mesh)
                named->second = node;
            for (const unsigned mesh : std::span(source->mMeshes, source->mNumMeshes))
                if (mesh < scene_.mNumMeshes && (scene_.mMeshes[mesh]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
                    placed_meshes_.emplace_back(scene_.mMeshes[mesh], node);
            for (unsigned child = source->mNumChildren; child-- > 0;)
                waiting.emplace_back(source->mChildren[child], node);
        }
    }

    void read_mesh(const aiMesh& mesh, std::uint32_t node) {
        if (mesh.mMaterialIndex >= scene_.mNumMaterials || !mesh.mVertices)
            files_.fail("the file is damaged: a mesh has no material or no vertices");
        int uv_channel = 0;
        scene_.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), uv_channel);
        const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(uv_channel) ? uv_channel : 0];
        Primitive primitive{.has_normals = mesh.HasNormals()};
        primitive.resize(mesh.mNumVertices);
        for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
            Vertex& vertex = primitive.vertices[index];
            vertex.position = to_glm(mesh.mVertices[index]);
            if (mesh.mNormals)
                vertex.normal = to_glm(mesh.mNormals[index]);
            if (uvs)
                vertex.uv = {uvs[index].x, 1 - uvs[index].y};
            if (const aiColor4D* colours = mesh.mColors[0])
                vertex.colour = vertex_colour({colours[index].r, colours[index].g, colours[index].b});
        }
        primitive.indices.reserve(std::size_t{mesh.mNumFaces} * 3);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
            if (face.mNumIndices == 3)
                primitive.indices.insert(primitive.indices.end(), face.mIndices, face.mIndices + 3);
        const std::vector<Joint> skin = read_skin(mesh, primitive.vertices);
        builder_.add_primitive(std::move(primitive), node, static_cast<int>(mesh.mMaterialIndex), skin);
    }

    std::vector<Joint> read_skin(const aiMesh& mesh, std::vector<Vertex>& vertices) {
        std::vector<Joint> skin;
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto node = nodes_by_name_.find(bone->mName.C_Str());
            if (node == nodes_by_name_.end()) {
                files_.warn(fmt::format("the bone '{}' is missing", excerpt(bone->mName.C_Str())));
                continue;
            }
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
                if (weight.mVertexId < vertices.size())
                    add_weight(vertices[weight.mVertexId], static_cast<std::uint16_t>(skin.size()), weight.mWeight);
            skin.push_back({node->second, to_glm(bone->mOffsetMatrix)});
        }
        return skin;
    }

    void read_clip(const aiAnimation& animation) {
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25; // Assimp's default
        Clip clip{decode_text(animation.mName.C_Str()), static_cast<float>(animation.mDuration / rate)};
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels))
            if (const auto node = nodes_by_name_.find(channel->mNodeName.C_Str()); node != nodes_by_name_.end())
                clip.tracks.push_back({node->second, read_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                                       read_keys(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                                       read_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate)});
        if (animation.mNumMorphMeshChannels > 0)
            files_.warn(morph_warning);
        builder_.add_clip(std::move(clip));
    }

    Material read_material(const aiMaterial& source) {
        Material material{.cut_out = source.GetTextureCount(aiTextureType_OPACITY) > 0};
        aiString reference;
        const bool textured = source.GetTexture(aiTextureType_BASE_COLOR, 0, &reference) == aiReturn_SUCCESS ||
                              source.GetTexture(aiTextureType_DIFFUSE, 0, &reference) == aiReturn_SUCCESS;
        if (textured)
            material.texture = read_texture(reference.C_Str());
        // In these formats a texture replaces the colour, which is then often left black.
        aiColor4D colour(0.8F, 0.8F, 0.8F, 1);
        if (!textured)
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        if (material.texture < 0)
            material.colour = {colour.r, colour.g, colour.b, 1};
        return material;
    }

    int read_texture(const std::string& reference) {
        const auto [known, is_new] = textures_by_reference_.emplace(reference, -1);
        if (!is_new)
            return known->second;
        const aiTexture* embedded = scene_.GetEmbeddedTexture(reference.c_str());
        const bool holds_file = embedded && embedded->mHeight == 0; // which is then mWidth bytes long
        return known->second = builder_.add_texture(
                   referenced_name(reference),
                   holds_file ? std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)
                              : files_.read_referenced(reference));
    }

    const aiScene& scene_;
    ModelFiles& files_;
    ModelBuilder builder_;
    std::vector<std::pair<const aiMesh*, std::uint32_t>> placed_meshes_; ///< each with its node
    /// Names repeat: a bone or a track means the node without a mesh, if there is one.
    std::map<std::string, std::uint32_t> nodes_by_name_;
    std::map<std::string, int> textures_by_reference_;
};

} // namespace

Model read_with_assimp(ModelFiles& files, const ReadProgress& progress) {
    Assimp::Importer importer; // which owns its handlers
    auto* contents = new AssimpFiles(files);
    importer.SetIOHandler(contents);
    importer.SetProgressHandler(new ProgressRelay(progress));
    progress(0.1F);
    // Helper nodes for pivots differ from file to file, which would keep clips from moving between them.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // Not JoinIdenticalVertices, which ignores weights and tears skins, nor LimitBoneWeights, which drops bones.
    const aiScene* scene =
        importer.ReadFile(contents->main_name(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
    if (!scene || !scene->mRootNode)
        files.fail(fmt::format("cannot be read as a model: {}", trimmed(importer.GetErrorString())));
    return AssimpReader(*scene, files).read();
}

} // namespace feelbench
