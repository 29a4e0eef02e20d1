#pragma once

#include "core/io/error.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/mat4x4.hpp>

#include <algorithm>
#include <cstdint>

// A 3D model as plain data: Y up, in metres. See load_model.h to read one and pose.h to move it.
namespace feelbench {

inline constexpr std::size_t model_limit_mb = 1024;
inline constexpr std::size_t model_limit_triangles = 10'000'000;
inline constexpr std::size_t model_limit_nodes = 1'000'000;

/// Every vertex is skinned. A rigid part's vertices follow one joint with a weight of 1.
struct Vertex {
    glm::vec3 position{0}; ///< before skinning; rest_vertices() puts it where the file shows it
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{0};         ///< (0, 0) is the image's top left, as in glTF and QImage
    glm::u8vec4 colour{255}; ///< linear
    glm::u16vec4 joints{0};  ///< into Model::joints
    glm::vec4 weights{1, 0, 0, 0};
};

/// All the triangles of one material, anticlockwise seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::uint32_t material = 0;
};

struct Material {
    glm::vec4 colour{1};  ///< linear; multiplies the texture and the vertex colour
    int texture = -1;     ///< into Model::textures, or -1
    bool cut_out = false; ///< whether the texture's alpha cuts holes
};

struct Texture {
    std::string name;
    std::string bytes; ///< a PNG, JPEG, WebP, TGA or other image file, not decoded
};

struct Transform {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

struct Node {
    std::string name;
    /// Always earlier in Model::nodes. Node 0 is the only root, and converts the file's axes and unit.
    int parent = -1;
    Transform rest;
    bool has_mesh = false;
};

/// What a vertex can follow: a node, from where the node was when the mesh was bound to it.
struct Joint {
    std::uint32_t node = 0;
    glm::mat4 inverse_bind{1};
};

template <class T>
struct Key {
    float time = 0; ///< seconds
    T value{};
};

/// One node's keys, in order of time. A list with none leaves that part of the node at rest.
struct Track {
    std::uint32_t node = 0;
    std::vector<Key<glm::vec3>> translation;
    std::vector<Key<glm::quat>> rotation;
    std::vector<Key<glm::vec3>> scale;
};

struct Clip {
    std::string name;
    float seconds = 0; ///< 0 for a still pose
    std::vector<Track> tracks;
};

/// Roles refer to clips by name, so a name that is empty or taken gets a number.
inline void add_uniquely_named(Clip clip, std::vector<Clip>& clips) {
    const std::string stem = clip.name.empty() ? "clip" : clip.name;
    clip.name = stem;
    for (int copy = 2; std::ranges::count(clips, clip.name, &Clip::name) > 0; ++copy)
        clip.name = stem + ' ' + std::to_string(copy);
    clips.push_back(std::move(clip));
}

struct Model {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Node> nodes;
    std::vector<Joint> joints;
    std::vector<Clip> clips;
    std::uint32_t bones = 0;          ///< how many nodes the file's skins name
    float unskinned_height = 0;       ///< of the meshes as they were modelled; see model_height()
    std::vector<std::string> sources; ///< the further files that were read or looked for: buffers, materials, textures
    Warnings warnings;

    std::size_t triangles() const {
        std::size_t count = 0;
        for (const Mesh& mesh : meshes)
            count += mesh.indices.size() / 3;
        return count;
    }
};

} // namespace feelbench
