#include "core/assets/import/model_builder.h"

#include "core/assets/pose.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <array>

namespace feelbench {
namespace {

/// Past this many joints, rigid parts are fixed to the root, which leaves the rest of 16 bits for bones.
constexpr std::size_t most_rigid_joints = 50'000;
/// A mesh without normals is drawn faceted, unless tripling its vertices for that would cost too much.
constexpr std::size_t most_faceted_triangles = 100'000;
/// Images that are compressed for the GPU, or are not in display colours.
constexpr std::array<std::string_view, 6> unshown_image_types{".ktx", ".ktx2", ".basis", ".dds", ".exr", ".avif"};

void reverse_winding(std::vector<std::uint32_t>& indices) {
    for (std::size_t first = 0; first < indices.size(); first += 3)
        std::swap(indices[first], indices[first + 1]);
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

template <class T>
void clean_keys(std::vector<Key<T>>& keys) {
    std::erase_if(keys, [](const Key<T>& key) { return !std::isfinite(key.time) || !is_finite(key.value); });
    std::ranges::stable_sort(keys, {}, &Key<T>::time);
}

} // namespace

void Primitive::transform(const glm::mat4& matrix) {
    const glm::mat3 normal_matrix = glm::transpose(glm::inverse(glm::mat3(matrix)));
    for (Vertex& vertex : vertices) {
        vertex.position = matrix * glm::vec4(vertex.position, 1);
        vertex.normal = normal_matrix * vertex.normal;
    }
    if (glm::determinant(matrix) < 0)
        reverse_winding(indices);
}

void add_weight(Vertex& vertex, std::uint16_t joint, float weight) {
    if (!std::isfinite(weight))
        return;
    for (int slot = 0; slot < 4; ++slot)
        if (weight > vertex.weights[slot]) {
            std::swap(weight, vertex.weights[slot]);
            std::swap(joint, vertex.joints[slot]);
        }
}

glm::u8vec4 vertex_colour(const glm::vec3& linear) {
    return is_finite(linear) ? glm::vec4(glm::clamp(linear, 0.0F, 1.0F), 1) * 255.0F + 0.5F : glm::vec4(255);
}

std::uint32_t ModelBuilder::add_node(Node node) {
    const auto index = static_cast<std::uint32_t>(model_.nodes.size());
    if (index > model_limit_nodes)
        files_.fail("has more nodes than the limit of 1 million");
    node.rest.rotation = glm::normalize(node.rest.rotation);
    const glm::mat4 local = to_matrix(node.rest);
    rest_matrices_.push_back(node.parent < 0 ? local : rest_matrices_[node.parent] * local);
    model_.nodes.push_back(std::move(node));
    if (!is_finite(local * glm::vec4(1)))
        fail_at(index, "is at no finite place");
    return index;
}

void ModelBuilder::add_primitive(Primitive primitive, std::uint32_t node, int material, std::span<const Joint> skin) {
    std::vector<Vertex>& vertices = primitive.vertices;
    if (!std::ranges::all_of(vertices, is_finite<glm::vec3>, &Vertex::position))
        fail_at(node, "has a vertex at no finite place");
    if (std::ranges::any_of(primitive.indices, [&](std::uint32_t index) { return index >= vertices.size(); }))
        fail_at(node, "uses a vertex that it lacks");
    for (const Vertex& vertex : vertices) {
        const float height = (rest_matrices_[node] * glm::vec4(vertex.position, 1)).y;
        lowest_ = std::min(lowest_, height);
        highest_ = std::max(highest_, height);
    }

    if (!primitive.has_normals)
        make_normals(vertices, primitive.indices);
    if (skin.empty() && model_.joints.size() > most_rigid_joints) {
        primitive.transform(glm::inverse(rest_matrices_[0]) * rest_matrices_[node]);
        node = 0;
    }
    if (skin.empty() && glm::determinant(rest_matrices_[node]) < 0)
        reverse_winding(primitive.indices);
    bind(primitive, node, skin);
    for (Vertex& vertex : vertices) {
        const glm::vec3 normal = glm::normalize(vertex.normal);
        vertex.normal = is_finite(normal) ? normal : glm::vec3(0, 1, 0);
    }

    Mesh& mesh = meshes_by_material_[material];
    for (const std::uint32_t index : primitive.indices)
        mesh.indices.push_back(index + static_cast<std::uint32_t>(mesh.vertices.size()));
    if (mesh.vertices.empty())
        mesh.vertices = std::move(vertices);
    else
        mesh.vertices.insert(mesh.vertices.end(), vertices.begin(), vertices.end());
}

void ModelBuilder::bind(Primitive& primitive, std::uint32_t node, std::span<const Joint> skin) {
    std::vector<std::uint16_t> joints;
    for (const Joint& joint : skin) {
        bones_.insert(joint.node);
        joints.push_back(joint_index(joint));
    }
    std::optional<std::uint16_t> own_joint;
    for (Vertex& vertex : primitive.vertices) {
        if (skin.empty() || vertex.weights[0] == 0) {
            if (!own_joint)
                own_joint = joint_index({node});
            vertex.joints = {*own_joint, 0, 0, 0};
            vertex.weights = {1, 0, 0, 0};
            continue;
        }
        vertex.weights /= glm::dot(vertex.weights, glm::vec4(1));
        for (int slot = 0; slot < 4; ++slot) {
            if (vertex.joints[slot] >= joints.size())
                fail_at(node, "follows a bone that its skin lacks");
            vertex.joints[slot] = joints[vertex.joints[slot]];
        }
    }
}

std::uint16_t ModelBuilder::joint_index(const Joint& joint) {
    for (auto [known, end] = joints_by_node_.equal_range(joint.node); known != end; ++known)
        if (model_.joints[known->second].inverse_bind == joint.inverse_bind)
            return known->second;
    if (model_.joints.size() > std::numeric_limits<std::uint16_t>::max())
        files_.fail("has more bones than the limit of 65,536");
    if (!is_finite(joint.inverse_bind * glm::vec4(1)))
        fail_at(joint.node, "is bound at no finite place");
    model_.joints.push_back(joint);
    return joints_by_node_.emplace(joint.node, static_cast<std::uint16_t>(model_.joints.size() - 1))->second;
}

int ModelBuilder::add_texture(const std::string& name, std::optional<std::string> bytes) {
    const auto is_type = [&](std::string_view extension) { return lowered(name).ends_with(extension); };
    if (std::ranges::any_of(unshown_image_types, is_type)) {
        files_.warn(fmt::format("the texture {} is of a kind that cannot be shown, so a plain colour is; save it as "
                                "PNG, JPEG, WebP or TGA",
                                excerpt(name)));
        return -1;
    }
    if (!bytes) {
        files_.warn(fmt::format("the texture {} is missing, so a plain colour is shown; put it beside the model",
                                excerpt(name)));
        return -1;
    }
    model_.textures.push_back({name, std::move(*bytes)});
    return static_cast<int>(model_.textures.size() - 1);
}

void ModelBuilder::add_clip(Clip clip) {
    for (Track& track : clip.tracks) {
        for (Key<glm::quat>& key : track.rotation)
            key.value /= glm::length(key.value);
        clean_keys(track.translation);
        clean_keys(track.rotation);
        clean_keys(track.scale);
    }
    clip.seconds = std::isfinite(clip.seconds) ? std::max(clip.seconds, 0.0F) : 0;
    // Mixamo gives every clip this name, and names the file for what it shows.
    if (clip.name.ends_with("mixamo.com"))
        clip.name = to_text(files_.file().stem());
    add_uniquely_named(std::move(clip), model_.clips);
}

Model ModelBuilder::finish(const std::function<Material(int)>& read_material) {
    for (auto& [number, mesh] : meshes_by_material_) {
        if (mesh.indices.empty())
            continue;
        Material material = read_material(number);
        const glm::vec3 colour = material.colour;
        material.colour = is_finite(colour) ? glm::vec4(glm::clamp(colour, 0.0F, 1.0F), 1) : glm::vec4(1);
        mesh.material = static_cast<std::uint32_t>(model_.materials.size());
        model_.materials.push_back(material);
        model_.meshes.push_back(std::move(mesh));
    }
    if (model_.meshes.empty() && model_.clips.empty())
        files_.fail("has no triangles and no clips");
    model_.bones = static_cast<std::uint32_t>(bones_.size());
    model_.unskinned_height = lowest_ < highest_ ? highest_ - lowest_ : 0;
    model_.sources = files_.sources();
    model_.warnings = files_.warnings();
    return std::move(model_);
}

void ModelBuilder::fail_at(std::uint32_t node, std::string_view cause) const {
    files_.fail(fmt::format("the file is damaged: the node '{}' {}", excerpt(model_.nodes[node].name), cause));
}

} // namespace feelbench
