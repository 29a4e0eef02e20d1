#pragma once

#include "core/assets/import/model_files.h"

#include <nlohmann/json.hpp>

#include <map>
#include <span>

// Names, numbers and layouts in the gltf_ files are those of the glTF 2.0 specification and its extensions.
namespace feelbench {

using GltfJson = nlohmann::json;

/// The member of an object, or null. Null counts as an empty list, and has no members.
const GltfJson& member(const GltfJson& object, std::string_view key);

inline const GltfJson& extension(const GltfJson& object, std::string_view name) {
    return member(member(object, "extensions"), name);
}

/// Reads a list of numbers over `value`, such as a glm vector, if the object has that member.
template <class T>
void read_numbers(const GltfJson& object, std::string_view key, T& value) {
    const GltfJson& list = member(object, key);
    auto* numbers = reinterpret_cast<float*>(&value);
    for (std::size_t index = 0; !list.is_null() && index < sizeof value / sizeof(float); ++index)
        numbers[index] = list.at(index);
}

/// A glTF file's JSON, and the numbers in its buffers however they are stored.
class GltfFile {
public:
    explicit GltfFile(ModelFiles& files);

    ModelFiles& files() const { return files_; }
    const GltfJson& root() const { return root_; }
    /// An item of a top-level list, such as "nodes". Throws if there is none with that number.
    const GltfJson& item(std::string_view list, std::size_t index) const;

    /// What a URI holds or points to; nothing if that file is missing.
    std::optional<std::string> read_uri(std::string_view uri);
    /// A buffer view's bytes, decompressed.
    std::string_view view(std::size_t index);

    /// `width` numbers for each element of an accessor, which may have more. T is float or std::uint32_t.
    template <class T>
    std::vector<T> accessor(std::size_t index, std::size_t width);

    [[noreturn]] void fail_at(std::string_view list, std::size_t index, std::string_view cause) const;

private:
    std::string_view buffer(std::size_t index);
    /// The bytes that a buffer view, or its compression extension, points to.
    std::string_view stored_bytes(const GltfJson& range, std::size_t view_index);

    ModelFiles& files_;
    std::string contents_;
    std::string_view glb_buffer_; ///< within contents_
    GltfJson root_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, std::string> decompressed_views_;
};

} // namespace feelbench
