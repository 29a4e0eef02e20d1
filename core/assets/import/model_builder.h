#pragma once

#include "core/assets/import/model_files.h"
#include "core/assets/model.h"

#include <functional>
#include <map>
#include <set>
#include <span>

namespace feelbench {

/// Triangles of one material, as a file has them. ModelBuilder binds them, so their weights start at 0.
struct Primitive {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    bool has_normals = false;

    void resize(std::size_t vertex_count) {
        vertices.resize(vertex_count, {.normal = glm::vec3(0), .weights = glm::vec4(0)});
    }
    /// Moves the vertices, and keeps the triangles facing out if that mirrors them.
    void transform(const glm::mat4& matrix);
};

/// Keeps the vertex's four largest weights, largest first. `joint` is a place in its skin's list.
void add_weight(Vertex& vertex, std::uint16_t joint, float weight);

glm::u8vec4 vertex_colour(const glm::vec3& linear);

template <class V>
bool is_finite(const V& v) {
    return std::isfinite(glm::dot(v, v));
}

/// Puts a Model together from what a reader finds, and does the checks and repairs that every format needs.
class ModelBuilder {
public:
    explicit ModelBuilder(ModelFiles& files) : files_(files) {}

    /// The first node is the root, whose parent is -1.
    std::uint32_t add_node(Node node);
    const Node& node(std::uint32_t index) const { return model_.nodes[index]; }

    /// Shows `primitive` at a node. `material` is the file's own number for it, and `skin` may be empty.
    void add_primitive(Primitive primitive, std::uint32_t node, int material, std::span<const Joint> skin);

    /// Its place in Model::textures, or -1 with a warning if it is missing or of a kind that cannot be shown.
    int add_texture(const std::string& name, std::optional<std::string> bytes);

    /// Drops keys that are not finite, and sorts the rest.
    void add_clip(Clip clip);

    /// `read_material` is asked once for each material that has triangles.
    Model finish(const std::function<Material(int material)>& read_material);

private:
    void bind(Primitive& primitive, std::uint32_t node, std::span<const Joint> skin);
    std::uint16_t joint_index(const Joint& joint);
    [[noreturn]] void fail_at(std::uint32_t node, std::string_view cause) const;

    ModelFiles& files_;
    Model model_;
    std::vector<glm::mat4> rest_matrices_; ///< from each node to the model's space
    std::multimap<std::uint32_t, std::uint16_t> joints_by_node_;
    std::set<std::uint32_t> bones_;
    std::map<int, Mesh> meshes_by_material_;
    float lowest_ = std::numeric_limits<float>::max();
    float highest_ = std::numeric_limits<float>::lowest();
};

} // namespace feelbench
