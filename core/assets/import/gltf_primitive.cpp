#include "core/assets/import/gltf_compression.h"
#include "core/assets/import/gltf_parts.h"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace feelbench {
namespace {

/// The modes below these are points and lines.
enum PrimitiveMode { triangle_list = 4, triangle_strip, triangle_fan };

int mode_of(const GltfJson& primitive) {
    return primitive.value("mode", int{triangle_list});
}

std::vector<std::uint32_t> as_triangle_list(std::vector<std::uint32_t> corners, int mode) {
    if (mode == triangle_list) {
        corners.resize(corners.size() / 3 * 3);
        return corners;
    }
    std::vector<std::uint32_t> list;
    for (std::size_t last = 2; last < corners.size(); ++last) {
        const std::size_t swapped = mode == triangle_strip ? last % 2 : 0;
        list.insert(list.end(), {corners[mode == triangle_fan ? 0 : last - 2], corners[last - 1 + swapped],
                                 corners[last - swapped]});
    }
    return list;
}

/// KHR_texture_transform. Quantised files rely on it to bring their coordinates back to size.
glm::mat3x2 uv_matrix(const GltfJson& transform) {
    glm::vec2 offset(0);
    glm::vec2 scale(1);
    read_numbers(transform, "offset", offset);
    read_numbers(transform, "scale", scale);
    const float angle = transform.contains("rotation") ? transform["rotation"].get<float>() : 0;
    return {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
            glm::vec2(std::sin(angle), std::cos(angle)) * scale.y, offset};
}

std::string uv_attribute(const GltfJson& texture, const GltfJson& transform) {
    const GltfJson& set = member(transform.contains("texCoord") ? transform : texture, "texCoord");
    return fmt::format("TEXCOORD_{}", set.is_null() ? 0 : set.get<int>());
}

} // namespace

double count_triangles(const GltfFile& file, const GltfJson& primitive) {
    const GltfJson& positions = member(primitive.at("attributes"), "POSITION");
    if (mode_of(primitive) < triangle_list || positions.is_null())
        return 0;
    const double corners =
        file.item("accessors", primitive.contains("indices") ? primitive["indices"] : positions).at("count");
    return std::max(mode_of(primitive) == triangle_list ? std::floor(corners / 3) : corners - 2, 0.0);
}

Primitive read_primitive(GltfFile& file, const GltfJson& primitive) {
    const GltfJson& attributes = primitive.at("attributes");
    const GltfJson& compression = extension(primitive, "KHR_draco_mesh_compression");
    std::optional<DracoMesh> draco;
    if (!compression.is_null())
        draco.emplace(file, compression.at("bufferView"));

    Primitive result{.has_normals = attributes.contains("NORMAL")};
    // The first attribute that is read decides how many vertices there are.
    const auto read = [&](const std::string& name, std::size_t width) {
        const std::size_t accessor = attributes.at(name);
        const GltfJson& draco_id = member(member(compression, "attributes"), name);
        std::vector<float> values =
            draco_id.is_null()
                ? file.accessor<float>(accessor, width)
                : draco->attribute(draco_id, width, file.item("accessors", accessor).value("normalized", false));
        if (result.vertices.empty())
            result.resize(values.size() / width);
        if (values.size() < result.vertices.size() * width)
            file.fail_at("accessors", accessor, "has fewer elements than its mesh has vertices");
        return values;
    };
    const auto each_vertex = [&](const std::string& name, std::size_t width, const auto& set) {
        if (!attributes.contains(name))
            return;
        const std::vector<float> values = read(name, width);
        for (std::size_t index = 0; index < result.vertices.size(); ++index)
            set(result.vertices[index], &values[index * width]);
    };

    each_vertex("POSITION", 3, [](Vertex& vertex, const float* xyz) { vertex.position = glm::make_vec3(xyz); });
    each_vertex("NORMAL", 3, [](Vertex& vertex, const float* xyz) { vertex.normal = glm::make_vec3(xyz); });
    each_vertex("COLOR_0", 3,
                [](Vertex& vertex, const float* rgb) { vertex.colour = vertex_colour(glm::make_vec3(rgb)); });
    const GltfJson& texture = base_texture(file, primitive.value("material", -1));
    const GltfJson& transform = extension(texture, "KHR_texture_transform");
    each_vertex(uv_attribute(texture, transform), 2, [matrix = uv_matrix(transform)](Vertex& vertex, const float* uv) {
        vertex.uv = matrix * glm::vec3(uv[0], uv[1], 1);
    });
    for (int set = 0; attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
        const std::vector<float> joints = read(fmt::format("JOINTS_{}", set), 4);
        auto joint = joints.begin();
        each_vertex(fmt::format("WEIGHTS_{}", set), 4, [&](Vertex& vertex, const float* weights) {
            for (const float weight : std::span(weights, 4))
                add_weight(vertex, static_cast<std::uint16_t>(std::fmin(std::abs(*joint++), 65535.0F)), weight);
        });
    }

    if (draco) {
        result.indices = draco->indices();
        return result;
    }
    std::vector<std::uint32_t> corners(result.vertices.size());
    std::iota(corners.begin(), corners.end(), 0);
    if (primitive.contains("indices"))
        corners = file.accessor<std::uint32_t>(primitive["indices"], 1);
    result.indices = as_triangle_list(std::move(corners), mode_of(primitive));
    return result;
}

} // namespace feelbench
