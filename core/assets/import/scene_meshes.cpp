#include "core/assets/import/gltf_repair.h"
#include "core/assets/import/scene_reader.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace feelbench {
namespace {

/// Past this many joints, rigid parts are fixed to the root, which leaves the rest of 16 bits for bones.
constexpr std::size_t most_rigid_joints = 50'000;
/// A mesh without normals is drawn faceted, unless tripling its vertices for that would cost too much.
constexpr std::size_t most_faceted_triangles = 100'000;

std::vector<Vertex> read_vertices(const aiMesh& source, unsigned uv_channel) {
    const aiVector3D* uvs = source.mTextureCoords[source.HasTextureCoords(uv_channel) ? uv_channel : 0];
    std::vector<Vertex> vertices(source.mNumVertices);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        Vertex& vertex = vertices[index];
        vertex.position = to_glm(source.mVertices[index]);
        vertex.normal = source.mNormals ? to_glm(source.mNormals[index]) : glm::vec3(0);
        if (uvs)
            vertex.uv = {uvs[index].x, 1 - uvs[index].y};
        if (const aiColor4D* colours = source.mColors[0])
            vertex.colour =
                glm::vec4(glm::clamp(glm::vec3(colours[index].r, colours[index].g, colours[index].b), 0.0F, 1.0F), 1) *
                    255.0F +
                0.5F;
    }
    return vertices;
}

void make_normals(std::vector<Vertex>& vertices, std::vector<std::uint32_t>& indices) {
    if (indices.size() <= most_faceted_triangles * 3) {
        std::vector<Vertex> corners;
        for (std::uint32_t& index : indices) {
            corners.push_back(vertices[index]);
            index = static_cast<std::uint32_t>(corners.size() - 1);
        }
        vertices = std::move(corners);
    }
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        Vertex& a = vertices[indices[first]];
        Vertex& b = vertices[indices[first + 1]];
        Vertex& c = vertices[indices[first + 2]];
        const glm::vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
        a.normal += normal;
        b.normal += normal;
        c.normal += normal;
    }
}

/// Keeps the four largest weights, largest first.
void add_weight(Vertex& vertex, std::uint16_t joint, float weight) {
    for (int slot = 0; slot < 4; ++slot)
        if (weight > vertex.weights[slot]) {
            std::swap(weight, vertex.weights[slot]);
            std::swap(joint, vertex.joints[slot]);
        }
}

} // namespace

void SceneReader::read_meshes() {
    const auto each_mesh = [&](const auto& visit) {
        for (std::uint32_t node = 1; node < source_nodes_.size(); ++node)
            for (const unsigned index : std::span(source_nodes_[node]->mMeshes, source_nodes_[node]->mNumMeshes))
                if (index < scene_.mNumMeshes && (scene_.mMeshes[index]->mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
                    visit(*scene_.mMeshes[index], node);
    };
    std::size_t triangles = 0;
    each_mesh([&](const aiMesh& source, std::uint32_t) { triangles += source.mNumFaces; });
    files_.require_few_enough(static_cast<double>(triangles));

    std::map<unsigned, Mesh> by_material;
    float low = std::numeric_limits<float>::max();
    float high = -low;
    each_mesh([&](const aiMesh& source, std::uint32_t node) {
        if (source.mMaterialIndex >= scene_.mNumMaterials || !source.mVertices)
            files_.fail("the file is damaged: a mesh has no material or no vertices");
        add_mesh(source, node, by_material[source.mMaterialIndex]);
        for (const aiVector3D& position : std::span(source.mVertices, source.mNumVertices)) {
            const float height = (rest_matrices_[node] * position).y;
            low = std::min(low, height);
            high = std::max(high, height);
        }
    });
    model_.unskinned_height = low < high ? high - low : 0;
    for (auto& [material, mesh] : by_material)
        if (!mesh.indices.empty()) {
            mesh.material = static_cast<std::uint32_t>(model_.materials.size());
            model_.materials.push_back(read_material(*scene_.mMaterials[material]));
            model_.meshes.push_back(std::move(mesh));
        }
}

void SceneReader::add_mesh(const aiMesh& source, std::uint32_t node, Mesh& mesh) {
    int uv_channel = 0;
    scene_.mMaterials[source.mMaterialIndex]->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), uv_channel);
    std::vector<Vertex> vertices = read_vertices(source, uv_channel);
    if (!std::ranges::all_of(vertices, is_finite<glm::vec3>, &Vertex::position))
        files_.fail(
            fmt::format("the file is damaged: '{}' has a vertex at no finite place", excerpt(model_.nodes[node].name)));
    std::vector<std::uint32_t> indices;
    indices.reserve(std::size_t{source.mNumFaces} * 3);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3)
            indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
    if (std::ranges::any_of(indices, [&](std::uint32_t index) { return index >= vertices.size(); }))
        files_.fail(
            fmt::format("the file is damaged: '{}' uses a vertex that it lacks", excerpt(model_.nodes[node].name)));

    bind_vertices(source, node, vertices);
    if (!source.mNormals)
        make_normals(vertices, indices);
    for (Vertex& vertex : vertices) {
        const glm::vec3 normal = glm::normalize(vertex.normal);
        vertex.normal = is_finite(normal) ? normal : glm::vec3(0, 1, 0);
    }
    const bool mirrored = !source.HasBones() && rest_matrices_[node].Determinant() < 0;
    for (std::size_t first = 0; mirrored && first < indices.size(); first += 3)
        std::swap(indices[first], indices[first + 1]);

    for (const std::uint32_t index : indices)
        mesh.indices.push_back(index + static_cast<std::uint32_t>(mesh.vertices.size()));
    if (mesh.vertices.empty())
        mesh.vertices = std::move(vertices);
    else
        mesh.vertices.insert(mesh.vertices.end(), vertices.begin(), vertices.end());
}

void SceneReader::bind_vertices(const aiMesh& source, std::uint32_t node, std::vector<Vertex>& vertices) {
    for (Vertex& vertex : vertices)
        vertex.weights = glm::vec4(0);
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const std::optional<std::uint32_t> bone_node = find_node(bone->mName);
        if (!bone_node) {
            files_.warn(fmt::format("the bone '{}' is missing", excerpt(gltf_node_name(bone->mName.C_Str()))));
            continue;
        }
        bones_.insert(*bone_node);
        const std::uint16_t joint = joint_for(*bone_node, to_glm(bone->mOffsetMatrix));
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            if (weight.mVertexId < vertices.size() && std::isfinite(weight.mWeight))
                add_weight(vertices[weight.mVertexId], joint, weight.mWeight);
    }

    const bool baked = model_.joints.size() > most_rigid_joints && !source.HasBones();
    const glm::mat4 to_root = to_glm(aiMatrix4x4(rest_matrices_[0]).Inverse() * rest_matrices_[node]);
    std::optional<std::uint16_t> own_joint;
    for (Vertex& vertex : vertices) {
        if (vertex.weights[0] > 0) {
            vertex.weights /= glm::dot(vertex.weights, glm::vec4(1));
            continue;
        }
        if (!own_joint)
            own_joint = joint_for(baked ? 0 : node, glm::mat4(1));
        add_weight(vertex, *own_joint, 1);
        if (baked) {
            vertex.position = to_root * glm::vec4(vertex.position, 1);
            vertex.normal = glm::mat3(to_root) * vertex.normal;
        }
    }
}

std::uint16_t SceneReader::joint_for(std::uint32_t node, const glm::mat4& inverse_bind) {
    for (auto [known, end] = joints_by_node_.equal_range(node); known != end; ++known)
        if (model_.joints[known->second].inverse_bind == inverse_bind)
            return known->second;
    if (model_.joints.size() > std::numeric_limits<std::uint16_t>::max())
        files_.fail("has more bones than the limit of 65,536");
    if (!std::isfinite(glm::determinant(inverse_bind)) || !is_finite(inverse_bind[3]))
        files_.fail(
            fmt::format("the file is damaged: the bone '{}' is at no finite place", excerpt(model_.nodes[node].name)));
    model_.joints.push_back({node, inverse_bind});
    return joints_by_node_.emplace(node, static_cast<std::uint16_t>(model_.joints.size() - 1))->second;
}

} // namespace feelbench
