#pragma once

#include "tests/support/files.h"

#include <fmt/ranges.h>

#include <map>
#include <vector>

namespace feelbench::testing {

/// A glTF file put together from pieces of JSON. As it starts, it is an arm two metres long that stands on its
/// shoulder: one triangle, whose corners are at the shoulder, the elbow and the hand.
class TinyGltf {
public:
    TinyGltf() {
        attributes["POSITION"] = add<float>({0, 0, 0, 1, 1, 0, 0, 2, 0}, "VEC3");
        attributes["JOINTS_0"] = add<std::uint8_t>({0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}, "VEC4");
        attributes["WEIGHTS_0"] = add<float>({1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0}, "VEC4");
        const int binds = add<float>(
            {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}, "MAT4");
        parts["skins"] = fmt::format(R"([{{"joints": [1, 2], "inverseBindMatrices": {}}}])", binds);
    }

    /// Returns the accessor's number. `more` is further members of it.
    template <class T>
    int add(const std::vector<T>& values, std::string_view shape, std::string_view more = "") {
        const std::size_t width = shape == "SCALAR" ? 1 : shape == "MAT4" ? 16 : shape.back() - '0';
        const int type = std::is_same_v<T, float> ? 5126 : (sizeof(T) == 1 ? 5120 : 5122) + std::is_unsigned_v<T>;
        const int view = add_view({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)});
        return add_accessor(fmt::format(R"("bufferView": {}, "componentType": {}, "count": {}, "type": "{}"{})", view,
                                        type, values.size() / width, shape, more));
    }

    int add_view(std::string_view data) {
        views.push_back(
            fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", bytes.size(), data.size()));
        bytes.append(data).append((4 - data.size() % 4) % 4, '\0');
        return static_cast<int>(views.size() - 1);
    }

    int add_accessor(std::string_view members) {
        accessors.push_back(fmt::format("{{{}}}", members));
        return static_cast<int>(accessors.size() - 1);
    }

    void add_clip(std::string_view name, int node, std::string_view path, const std::vector<float>& times,
                  const std::vector<float>& values, std::string_view interpolation = "LINEAR") {
        const int input = add(times, "SCALAR");
        clips_.push_back(
            fmt::format(R"({{"name": "{}", "samplers": [{{"input": {}, "output": {}, "interpolation": "{}"}}], )"
                        R"("channels": [{{"sampler": 0, "target": {{"node": {}, "path": "{}"}}}}]}})",
                        name, input, add(values, path == "rotation" ? "VEC4" : "VEC3"), interpolation, node, path));
    }

    /// Bends the elbow a quarter turn about Z in two seconds.
    void add_bend(std::string_view name) {
        add_clip(name, 2, "rotation", {0, 2}, {0, 0, 0, 1, 0, 0, std::sqrt(0.5F), std::sqrt(0.5F)});
    }

    /// With its buffer beside it.
    Path write(const TempFolder& folder, const std::string& stem = "arm") const {
        folder.write(stem + ".bin", bytes);
        return folder.write(stem + ".gltf", json(fmt::format(R"("uri": "{}", )", uri.empty() ? stem + ".bin" : uri)));
    }

    std::string glb() const {
        const auto word = [](std::size_t value) {
            const auto narrow = static_cast<std::uint32_t>(value);
            return std::string(reinterpret_cast<const char*>(&narrow), 4);
        };
        std::string text = json("");
        text.append((4 - text.size() % 4) % 4, ' ');
        const std::string chunks = word(text.size()) + "JSON" + text + word(bytes.size()) + "BIN" + '\0' + bytes;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

    std::map<std::string, int> attributes;
    std::map<std::string, std::string> parts{
        {"nodes", R"([{"name": "skin", "mesh": 0, "skin": 0}, {"name": "shoulder", "children": [2]},
                      {"name": "elbow", "translation": [0, 1, 0]}])"},
        {"scenes", R"([{"nodes": [0, 1]}])"},
        {"materials", R"([{"pbrMetallicRoughness": {"baseColorFactor": [0.25, 0.5, 0.75, 1]}}])"}};
    std::vector<std::string> accessors;
    std::vector<std::string> views;
    std::string primitive; ///< further members of it, each followed by a comma
    std::string bytes;
    std::string uri;

private:
    std::string json(std::string_view buffer_uri) const {
        std::vector<std::string> members;
        members.reserve(attributes.size());
        for (const auto& [name, accessor] : attributes)
            members.push_back(fmt::format(R"("{}": {})", name, accessor));
        std::string text = fmt::format(
            R"({{"asset": {{"version": "2.0"}}, "scene": 0, "buffers": [{{{}"byteLength": {}}}], "bufferViews": [{}],
               "accessors": [{}], "animations": [{}],
               "meshes": [{{"primitives": [{{{} "material": 0, "attributes": {{{}}}}}]}}])",
            buffer_uri, bytes.size(), fmt::join(views, ","), fmt::join(accessors, ","), fmt::join(clips_, ","),
            primitive, fmt::join(members, ","));
        for (const auto& [name, value] : parts)
            text += fmt::format(R"(, "{}": {})", name, value);
        return text + '}';
    }

    std::vector<std::string> clips_;
};

} // namespace feelbench::testing
