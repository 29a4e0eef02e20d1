#include "core/export/native/glb_writer.h"

#include <glm/gtc/type_ptr.hpp>

namespace feelbench {
namespace {

constexpr int gltf_short = 5123;
constexpr int gltf_int = 5125;
constexpr int gltf_float = 5126;

template <class Part>
std::vector<float> floats_of(std::span<const Vertex> vertices, Part part) {
    std::vector<float> numbers;
    for (const Vertex& vertex : vertices) {
        const auto value = part(vertex);
        numbers.insert(numbers.end(), glm::value_ptr(value), glm::value_ptr(value) + value.length());
    }
    return numbers;
}

void append_word(std::string& bytes, std::size_t value) {
    for (int shift = 0; shift < 32; shift += 8)
        bytes.push_back(static_cast<char>(value >> shift));
}

} // namespace

std::size_t GlbWriter::add(const char* list, Json item) {
    root_[list].push_back(std::move(item));
    return root_[list].size() - 1;
}

std::size_t GlbWriter::add_node(std::string_view name, const Transform& transform, std::optional<std::size_t> parent) {
    const auto& [at, turn, scale] = transform;
    const std::size_t number = add("nodes", {{"name", name},
                                             {"translation", {at.x, at.y, at.z}},
                                             {"rotation", {turn.x, turn.y, turn.z, turn.w}},
                                             {"scale", {scale.x, scale.y, scale.z}}});
    (parent ? node(*parent)["children"] : root_["scenes"][0]["nodes"]).push_back(number);
    return number;
}

std::size_t GlbWriter::add_view(const void* data, std::size_t size) {
    const std::size_t view = add("bufferViews", {{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", size}});
    buffer_.append(static_cast<const char*>(data), size).append((4 - size % 4) % 4, '\0');
    return view;
}

std::size_t GlbWriter::add_floats(std::span<const float> numbers, std::size_t width) {
    const auto first = numbers.first(width);
    std::vector<float> least(first.begin(), first.end());
    std::vector<float> most = least;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        least[index % width] = std::min(least[index % width], numbers[index]);
        most[index % width] = std::max(most[index % width], numbers[index]);
    }
    Json accessor = {{"bufferView", add_view(numbers.data(), numbers.size_bytes())},
                     {"componentType", gltf_float},
                     {"count", numbers.size() / width},
                     {"type", width == 1    ? "SCALAR"
                              : width == 16 ? "MAT4"
                                            : "VEC" + std::to_string(width)}};
    // Times and positions must have these.
    if (width == 1 || width == 3)
        accessor.update({{"min", least}, {"max", most}});
    return add("accessors", std::move(accessor));
}

std::optional<std::size_t> GlbWriter::add_texture(const Texture& texture) {
    const std::string_view bytes = texture.bytes;
    const bool webp = bytes.size() > 12 && bytes.substr(8, 4) == "WEBP";
    const char* type = bytes.starts_with("\x89PNG") ? "png" : bytes.starts_with("\xff\xd8") ? "jpeg" : "webp";
    if (!webp && type == std::string_view("webp")) {
        left_out_.push_back(texture.name);
        return std::nullopt;
    }
    const std::size_t image = add(
        "images", {{"bufferView", add_view(bytes.data(), bytes.size())}, {"mimeType", std::string("image/") + type}});
    if (!webp)
        return add("textures", {{"source", image}});
    root_["extensionsUsed"] = Json::array({"EXT_texture_webp"});
    return add("textures", {{"extensions", {{"EXT_texture_webp", {{"source", image}}}}}});
}

std::size_t GlbWriter::add_material(const Material& material, std::optional<std::size_t> texture) {
    const glm::vec4 colour = glm::clamp(material.colour, 0.0F, 1.0F);
    Json surface = {
        {"baseColorFactor", {colour.r, colour.g, colour.b, colour.a}}, {"metallicFactor", 0}, {"roughnessFactor", 0.8}};
    if (texture)
        surface["baseColorTexture"] = {{"index", *texture}};
    return add("materials", {{"pbrMetallicRoughness", std::move(surface)},
                             {"doubleSided", true},
                             {"alphaMode", material.cut_out ? "MASK"
                                           : colour.a < 1   ? "BLEND"
                                                            : "OPAQUE"}});
}

std::vector<std::size_t> GlbWriter::add_materials(const Model& model) {
    std::vector<std::optional<std::size_t>> textures;
    textures.reserve(model.textures.size());
    for (const Texture& texture : model.textures)
        textures.push_back(add_texture(texture));
    std::vector<std::size_t> materials;
    for (Material material : model.materials) {
        material.colour.a = 1; // as the window draws it
        materials.push_back(add_material(material, material.texture < 0 ? std::nullopt : textures[material.texture]));
    }
    return materials;
}

Json GlbWriter::primitive(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices,
                          std::size_t material, bool skinned) {
    const auto normal = [](const Vertex& v) {
        return glm::length(v.normal) > 0 ? glm::normalize(v.normal) : glm::vec3(0, 1, 0);
    };
    Json attributes = {{"POSITION", add_floats(floats_of(vertices, std::mem_fn(&Vertex::position)), 3)},
                       {"NORMAL", add_floats(floats_of(vertices, normal), 3)},
                       {"TEXCOORD_0", add_floats(floats_of(vertices, std::mem_fn(&Vertex::uv)), 2)}};
    if (std::ranges::any_of(vertices, [](const Vertex& v) { return v.colour != glm::u8vec4(255); }))
        attributes["COLOR_0"] =
            add_floats(floats_of(vertices, [](const Vertex& v) { return glm::vec3(v.colour) / 255.0F; }), 3);
    if (skinned) {
        std::vector<glm::u16vec4> joints;
        for (const Vertex& vertex : vertices)
            joints.push_back(vertex.joints);
        attributes["JOINTS_0"] = add("accessors", {{"bufferView", add_view(joints.data(), joints.size() * 8)},
                                                   {"componentType", gltf_short},
                                                   {"count", joints.size()},
                                                   {"type", "VEC4"}});
        attributes["WEIGHTS_0"] = add_floats(floats_of(vertices, std::mem_fn(&Vertex::weights)), 4);
    }
    const std::size_t corners = add("accessors", {{"bufferView", add_view(indices.data(), indices.size_bytes())},
                                                  {"componentType", gltf_int},
                                                  {"count", indices.size()},
                                                  {"type", "SCALAR"}});
    return {{"attributes", std::move(attributes)}, {"indices", corners}, {"material", material}};
}

std::string GlbWriter::bytes() const {
    Json root = root_;
    if (!buffer_.empty())
        root["buffers"].push_back({{"byteLength", buffer_.size()}});
    std::string text = root.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.append((4 - text.size() % 4) % 4, ' ');
    std::string file = "glTF";
    append_word(file, 2);
    append_word(file, 20 + text.size() + (buffer_.empty() ? 0 : 8 + buffer_.size()));
    append_word(file, text.size());
    file.append("JSON").append(text);
    if (!buffer_.empty()) {
        append_word(file, buffer_.size());
        file.append("BIN", 4).append(buffer_);
    }
    return file;
}

} // namespace feelbench
