#pragma once

#include "core/assets/import/model_files.h"
#include "core/assets/model.h"

#include <assimp/scene.h>

#include <set>

namespace feelbench {

/// Turns Assimp's scene into a Model.
class SceneReader {
public:
    SceneReader(const aiScene& scene, ModelFiles& files, bool is_gltf)
        : scene_(scene), files_(files), is_gltf_(is_gltf) {}

    Model read();

private:
    // scene_reader.cpp
    void read_nodes();
    void read_clips();
    /// Names repeat: a bone or a track means the node without a mesh, if there is one.
    std::optional<std::uint32_t> find_node(const aiString& name) const;

    // scene_meshes.cpp
    void read_meshes();
    void add_mesh(const aiMesh& source, std::uint32_t node, Mesh& mesh);
    void bind_vertices(const aiMesh& source, std::uint32_t node, std::vector<Vertex>& vertices);
    std::uint16_t joint_for(std::uint32_t node, const glm::mat4& inverse_bind);

    // scene_materials.cpp
    Material read_material(const aiMaterial& source);
    int read_texture(const std::string& reference);

    const aiScene& scene_;
    ModelFiles& files_;
    bool is_gltf_;
    Model model_;
    std::vector<const aiNode*> source_nodes_; ///< beside Model::nodes; null for the root that is added
    std::vector<aiMatrix4x4> rest_matrices_;  ///< from each node to the file's space
    std::map<std::string, std::uint32_t> nodes_by_name_;
    std::multimap<std::uint32_t, std::uint16_t> joints_by_node_;
    std::set<std::uint32_t> bones_;
    std::map<std::string, int> textures_by_reference_;
};

inline glm::vec3 to_glm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}
inline glm::quat to_glm(const aiQuaternion& q) {
    return glm::normalize(glm::quat(q.w, q.x, q.y, q.z));
}
inline glm::mat4 to_glm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

template <class V>
bool is_finite(const V& v) {
    return std::isfinite(glm::dot(v, v));
}

} // namespace feelbench
