#include "core/assets/import/gltf_file.h"

#include "core/assets/import/gltf_compression.h"
#include "core/assets/model.h"
#include "core/io/text.h"

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <fmt/format.h>

#include <cstring>

namespace feelbench {
namespace {

constexpr std::string_view other_version = "is not glTF version 2, the only one that Feelbench reads";

enum ComponentType { int8 = 5120, uint8, int16, uint16, uint32 = 5125, float32 };

template <class T>
T read_at(std::string_view bytes, std::size_t offset) {
    T value;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

std::string from_base64(std::string_view text) {
    using namespace boost::archive::iterators;
    text = text.substr(0, text.find('='));
    std::string bytes(text.size() * 6 / 8, 0);
    std::copy_n(transform_width<binary_from_base64<const char*>, 8, 6>(text.data()), bytes.size(), bytes.begin());
    return bytes;
}

/// Where the elements of an accessor, or of its sparse part, lie in a buffer view.
struct Elements {
    int type = float32;
    bool normalised = false;
    std::size_t count = 0;
    std::size_t width = 1;
    std::size_t offset = 0;
    std::size_t stride = 0; ///< 0 if they are packed

    /// Fills `values` with the first numbers of each element. False if they reach past the end of `bytes`.
    template <class T>
    bool read(std::string_view bytes, std::span<T> values) const {
        const auto read_as = [&]<class Stored>(Stored) {
            const std::size_t step = std::max(stride, width * sizeof(Stored));
            if (offset > bytes.size() || (count - 1) * step + width * sizeof(Stored) > bytes.size() - offset)
                return false;
            const std::size_t wanted = values.size() / count;
            for (std::size_t element = 0; element < count; ++element)
                for (std::size_t part = 0; part < wanted; ++part) {
                    T& value = values[element * wanted + part];
                    // NOLINTNEXTLINE(bugprone-signed-char-misuse): these bytes are numbers
                    value = static_cast<T>(read_at<Stored>(bytes, offset + element * step + part * sizeof(Stored)));
                    if constexpr (std::is_floating_point_v<T> && std::is_integral_v<Stored>)
                        if (normalised)
                            value = std::max(value / static_cast<T>(std::numeric_limits<Stored>::max()),
                                             static_cast<T>(-1));
                }
            return true;
        };
        switch (type) {
        case int8:
            return read_as(std::int8_t{});
        case uint8:
            return read_as(std::uint8_t{});
        case int16:
            return read_as(std::int16_t{});
        case uint16:
            return read_as(std::uint16_t{});
        case uint32:
            return read_as(std::uint32_t{});
        default:
            return type == float32 && std::is_floating_point_v<T> && read_as(float{});
        }
    }
};

std::size_t width_of(const std::string& shape) {
    static const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    return widths.contains(shape) ? widths.at(shape) : 0;
}

} // namespace

const GltfJson& member(const GltfJson& object, std::string_view key) {
    static const GltfJson none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

GltfFile::GltfFile(ModelFiles& files) : files_(files), contents_(files.read_main()) {
    if (contents_.starts_with("glTF")) {
        // A GLB file is a header of 12 bytes, then the JSON and the buffer, each after its length and its type.
        const std::string_view bytes = contents_;
        const auto word = [&](std::size_t offset) { return std::size_t{read_at<std::uint32_t>(bytes, offset)}; };
        if (bytes.size() < 20 || word(8) > bytes.size() || word(12) > bytes.size() - 20)
            files.fail("the file is cut short");
        if (word(4) != 2)
            files.fail(other_version);
        root_ = GltfJson::parse(bytes.substr(20, word(12)), nullptr, true, true);
        glb_buffer_ = bytes.substr(std::min(20 + word(12) + 8, bytes.size()));
    } else {
        root_ = GltfJson::parse(decode_text(std::exchange(contents_, {})), nullptr, true, true);
    }
    if (!root_.at("asset").value("version", "").starts_with('2'))
        files.fail(other_version);
}

const GltfJson& GltfFile::item(std::string_view list, std::size_t index) const {
    const GltfJson& items = member(root_, list);
    if (index >= items.size())
        fail_at(list, index, "is used, but is not in the file");
    return items.at(index);
}

std::optional<std::string> GltfFile::read_uri(std::string_view uri) {
    return uri.starts_with("data:") ? from_base64(uri.substr(uri.find(',') + 1)) : files_.read_referenced(uri);
}

std::string_view GltfFile::buffer(std::size_t index) {
    if (const auto known = buffers_.find(index); known != buffers_.end())
        return known->second;
    const GltfJson& buffer = item("buffers", index);
    if (!buffer.contains("uri"))
        return index == 0 ? glb_buffer_ : std::string_view();
    const auto& uri = buffer["uri"].get_ref<const std::string&>();
    const std::string name = uri.starts_with("data:") ? "its data" : "its buffer " + excerpt(uri);
    std::optional<std::string> bytes = read_uri(uri);
    if (!bytes)
        files_.fail(name + " is missing");
    if (bytes->size() < buffer.at("byteLength").get<std::size_t>())
        files_.fail(name + " is cut short");
    return buffers_[index] = std::move(*bytes);
}

std::string_view GltfFile::stored_bytes(const GltfJson& range, std::size_t view_index) {
    const std::string_view bytes = buffer(range.at("buffer"));
    const std::size_t offset = range.value("byteOffset", std::size_t{0});
    const std::size_t length = range.at("byteLength");
    if (offset > bytes.size() || length > bytes.size() - offset)
        fail_at("bufferViews", view_index, "reaches past the end of its buffer");
    return bytes.substr(offset, length);
}

std::string_view GltfFile::view(std::size_t index) {
    const GltfJson& view = item("bufferViews", index);
    const GltfJson& meshopt = extension(view, "EXT_meshopt_compression");
    if (meshopt.is_null())
        return stored_bytes(view, index);
    if (!decompressed_views_.contains(index)) {
        std::optional<std::string> bytes = decode_meshopt(meshopt, stored_bytes(meshopt, index));
        if (!bytes)
            fail_at("bufferViews", index, "has meshopt data that cannot be decompressed");
        decompressed_views_[index] = std::move(*bytes);
    }
    return decompressed_views_[index];
}

template <class T>
std::vector<T> GltfFile::accessor(std::size_t index, std::size_t width) {
    const GltfJson& accessor = item("accessors", index);
    const Elements dense{accessor.at("componentType"), accessor.value("normalized", false), accessor.at("count"),
                         width_of(accessor.at("type"))};
    if (dense.width < width)
        fail_at("accessors", index, "has the wrong type for its use");
    const auto read = [&]<class Value>(Elements elements, const GltfJson& place, std::vector<Value>& values) {
        const std::size_t view_index = place.at("bufferView");
        elements.offset = place.value("byteOffset", std::size_t{0});
        elements.stride = item("bufferViews", view_index).value("byteStride", std::uint8_t{0});
        if (elements.count > 0 && !elements.read(view(view_index), std::span(values)))
            fail_at("accessors", index, "reaches past the end of its buffer view, or has the wrong component type");
    };

    if (dense.count > (model_limit_mb << 20U) / (width * sizeof(T)))
        fail_at("accessors", index, "is larger than the limit of 1 GB for a model");
    std::vector<T> values(dense.count * width);
    if (accessor.contains("bufferView"))
        read(dense, accessor, values);
    if (const GltfJson& sparse = member(accessor, "sparse"); !sparse.is_null()) {
        const std::size_t count = std::min(sparse.at("count").get<std::size_t>(), dense.count);
        std::vector<std::uint32_t> places(count);
        std::vector<T> changed(count * width);
        read({sparse.at("indices").at("componentType"), false, count}, sparse.at("indices"), places);
        read({dense.type, dense.normalised, count, dense.width}, sparse.at("values"), changed);
        for (std::size_t change = 0; change < count; ++change) {
            if (places[change] >= dense.count)
                fail_at("accessors", index, "replaces an element that it lacks");
            std::copy_n(&changed[change * width], width, &values[places[change] * width]);
        }
    }
    return values;
}

template std::vector<float> GltfFile::accessor(std::size_t, std::size_t);
template std::vector<std::uint32_t> GltfFile::accessor(std::size_t, std::size_t);

void GltfFile::fail_at(std::string_view list, std::size_t index, std::string_view cause) const {
    files_.fail(fmt::format("is not valid glTF: {}[{}] {}", list, index, cause));
}

} // namespace feelbench
