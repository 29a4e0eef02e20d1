#include "core/assets/import/gltf_repair.h"

#include "core/assets/model.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstring>

// Numbers and layouts are those of the glTF 2.0 specification.
namespace feelbench {
namespace {

using Gltf = nlohmann::json;

constexpr char name_separator = '\x1f';
enum ComponentType { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

template <class T>
T read_at(std::string_view bytes, std::size_t offset) {
    T value;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

std::string from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : text)
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6U | digit;
            if (count += 6; count >= 8)
                bytes += static_cast<char>(bits >> (count -= 8));
        }
    return bytes;
}

class GltfRepair {
public:
    explicit GltfRepair(ModelFiles& files) : files_(files) {}

    void run() {
        parse(read_bytes(files_.file(), model_limit_mb));
        refuse_unreadable_extensions();
        refuse_too_many_triangles();
        load_buffers();
        decode_integers();
        std::size_t index = 0;
        for (Gltf& node : list("nodes"))
            node["name"] = fmt::format("{}{}{}", index++, name_separator, node.value("name", "").substr(0, 200));
        for (index = 0; index < buffers_.size(); ++index) {
            const std::string name = fmt::format("buffer{}.bin", index);
            root_["buffers"][index] = {{"uri", name}, {"byteLength", buffers_[index].size()}};
            files_.add(name, std::move(buffers_[index]));
        }
        files_.set_main(".gltf", root_.dump(-1, ' ', false, Gltf::error_handler_t::replace));
    }

private:
    Gltf& list(const char* key) { return root_.contains(key) ? root_[key] : none_; }
    Gltf& item(const char* key, const Gltf& index) { return root_.at(key).at(index.get<std::size_t>()); }

    void parse(std::string bytes) {
        std::string text;
        if (bytes.starts_with("glTF")) {
            if (bytes.size() < 20 || read_at<std::uint32_t>(bytes, 8) > bytes.size() ||
                read_at<std::uint32_t>(bytes, 12) > bytes.size() - 20)
                files_.fail("the file is cut short");
            if (read_at<std::uint32_t>(bytes, 4) != 2)
                files_.fail("is not glTF version 2, the only one that Feelbench reads");
            text = bytes.substr(20, read_at<std::uint32_t>(bytes, 12));
            packed_buffer_ = std::move(bytes.erase(0, 20 + text.size() + 8));
        } else {
            text = decode_text(bytes);
        }
        const auto limit_depth = [&](int depth, Gltf::parse_event_t, Gltf&) {
            if (depth > 64)
                files_.fail("is nested past the limit of 64");
            return true;
        };
        root_ = Gltf::parse(text, limit_depth, true, true);
        if (!root_.at("asset").value("version", "").starts_with('2'))
            files_.fail("is not glTF version 2, the only one that Feelbench reads");
    }

    void refuse_unreadable_extensions() {
        for (const Gltf& extension : list("extensionsRequired"))
            if (extension.get<std::string>().ends_with("_meshopt_compression"))
                files_.fail(fmt::format("uses {}, which Feelbench cannot read; export it without compression",
                                        excerpt(extension.get<std::string>())));
    }

    void refuse_too_many_triangles() {
        double triangles = 0;
        for (const Gltf& node : list("nodes"))
            if (node.contains("mesh"))
                for (const Gltf& primitive : item("meshes", node["mesh"]).at("primitives")) {
                    const Gltf counted =
                        primitive.value("indices", primitive.at("attributes").value("POSITION", Gltf()));
                    const int mode = primitive.value("mode", 4); // below 4, points and lines; above, strips and fans
                    if (mode >= 4 && !counted.is_null())
                        triangles += item("accessors", counted).at("count").get<double>() / (mode == 4 ? 3 : 1);
                }
        files_.require_few_enough(triangles);
    }

    void load_buffers() {
        for (const Gltf& buffer : list("buffers")) {
            const std::string uri = buffer.value("uri", "");
            const std::string name =
                uri.empty() || uri.starts_with("data:") ? "its data" : "its buffer " + excerpt(uri);
            std::optional<std::string> bytes;
            if (uri.empty())
                bytes = std::exchange(packed_buffer_, {});
            else if (uri.starts_with("data:"))
                bytes = from_base64(std::string_view(uri).substr(uri.find(',') + 1));
            else
                bytes = files_.read_referenced(uri);
            if (!bytes)
                files_.fail(name + " is missing");
            if (bytes->size() < buffer.at("byteLength").get<std::size_t>())
                files_.fail(name + " is cut short");
            buffers_.push_back(std::move(*bytes));
        }
    }

    void decode_integers() {
        for (Gltf& mesh : list("meshes")) {
            for (Gltf& primitive : mesh.at("primitives")) {
                primitive.erase("targets"); // morphs are not shown
                primitive.at("attributes").erase("TANGENT");
                const bool is_draco = primitive.contains("/extensions/KHR_draco_mesh_compression"_json_pointer);
                for (const auto& [name, accessor] : primitive.at("attributes").items())
                    if (!name.starts_with("JOINTS") && !name.starts_with('_') && !is_draco)
                        decode(item("accessors", accessor));
            }
            mesh.erase("weights");
        }
        for (const Gltf& animation : list("animations"))
            for (const Gltf& sampler : animation.at("samplers"))
                decode(item("accessors", sampler.at("output")));
    }

    /// Points an accessor of integers at a new buffer of the floats that they stand for.
    void decode(Gltf& accessor) {
        const int type = accessor.at("componentType");
        if (type == float32)
            return;
        if (accessor.contains("sparse") || !accessor.contains("bufferView"))
            files_.fail("has sparse quantised data (KHR_mesh_quantization), which Feelbench cannot read");
        const std::string shape = accessor.at("type");
        const std::size_t width = shape.starts_with("VEC") ? std::clamp(shape.back() - '0', 2, 4) : 1;
        const std::size_t size = type >= uint32 ? 4 : type >= int16 ? 2 : 1;
        const Gltf& view = item("bufferViews", accessor["bufferView"]);
        const std::string_view bytes = std::string_view(buffers_.at(view.at("buffer")))
                                           .substr(view.value("byteOffset", std::size_t{0}))
                                           .substr(accessor.value("byteOffset", std::size_t{0}));
        const std::size_t stride = std::max<std::size_t>(view.value("byteStride", std::uint8_t{0}), width * size);
        const std::size_t count = accessor.at("count");
        if (count == 0 || count > bytes.size() || (count - 1) * stride + width * size > bytes.size())
            files_.fail("the file is damaged: an accessor reaches past its buffer");

        const bool normalised = accessor.value("normalized", false);
        std::string floats(count * width * sizeof(float), 0);
        for (std::size_t index = 0; index < count * width; ++index) {
            const float value = component(type, normalised, bytes, index / width * stride + index % width * size);
            std::memcpy(floats.data() + index * sizeof value, &value, sizeof value);
        }
        accessor = {
            {"bufferView", root_["bufferViews"].size()}, {"componentType", float32}, {"count", count}, {"type", shape}};
        root_["bufferViews"].push_back({{"buffer", buffers_.size()}, {"byteLength", floats.size()}});
        buffers_.push_back(std::move(floats));
    }

    static float component(int type, bool normalised, std::string_view bytes, std::size_t offset) {
        const auto as = [&]<class T>(T) {
            const auto value = static_cast<float>(read_at<T>(bytes, offset));
            return normalised ? std::max(value / static_cast<float>(std::numeric_limits<T>::max()), -1.0F) : value;
        };
        if (type >= uint32)
            return as(std::uint32_t{});
        if (type >= int16)
            return type == int16 ? as(std::int16_t{}) : as(std::uint16_t{});
        return type == int8 ? as(std::int8_t{}) : as(std::uint8_t{});
    }

    ModelFiles& files_;
    Gltf root_;
    Gltf none_ = Gltf::array();
    std::string packed_buffer_;
    std::vector<std::string> buffers_;
};

} // namespace

void repair_gltf(ModelFiles& files) {
    try {
        GltfRepair(files).run();
    } catch (const Gltf::exception& error) {
        const std::string_view cause = error.what(); // "[json.exception.kind.number] cause"
        files.fail(fmt::format("is not valid glTF: {}",
                               cause.substr(cause.find(' ') + 1, cause.find("; last read") - cause.find(' ') - 1)));
    }
}

std::string_view gltf_node_name(std::string_view unique_name) {
    return unique_name.substr(unique_name.find(name_separator) + 1);
}

} // namespace feelbench
