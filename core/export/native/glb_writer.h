#pragma once

#include "core/assets/model.h"
#include "core/io/json.h"

#include <nlohmann/json.hpp>

#include <span>

namespace feelbench {

/// Builds one binary glTF file. Each add_ call returns the number of what it added.
class GlbWriter {
public:
    /// To one of the file's top-level lists, such as "nodes".
    std::size_t add(const char* list, Json item);
    std::size_t add_node(std::string_view name, const Transform& transform, std::optional<std::size_t> parent);
    Json& node(std::size_t number) { return root_["nodes"][number]; }

    /// Of floats: SCALAR, VEC2, VEC3, VEC4 or MAT4, by `width`.
    std::size_t add_floats(std::span<const float> numbers, std::size_t width);
    /// A colour with alpha below 1 is see-through.
    std::size_t add_material(const Material& material, std::optional<std::size_t> texture = {});
    /// One for each of the model's. A texture that glTF cannot hold is left out, and named in left_out().
    std::vector<std::size_t> add_materials(const Model& model);
    /// The vertices' joints are those of the skin that the mesh's node has.
    Json primitive(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices, std::size_t material,
                   bool skinned = false);

    const std::vector<std::string>& left_out() const { return left_out_; }
    std::string bytes() const;

private:
    std::size_t add_view(const void* data, std::size_t size);
    std::optional<std::size_t> add_texture(const Texture& texture);

    Json root_ = {
        {"asset", {{"version", "2.0"}, {"generator", "Feelbench"}}}, {"scene", 0}, {"scenes", {Json::object()}}};
    std::string buffer_;
    std::vector<std::string> left_out_;
};

} // namespace feelbench
