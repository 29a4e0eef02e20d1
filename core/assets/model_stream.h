#pragma once

#include "core/assets/model.h"

#include <functional>
#include <type_traits>

// How feelbench-import hands a model over. Both ends come from one build, so values travel as their bytes.
namespace feelbench {

/// Each message starts with one of these. `progress` carries a float, `failure` a string and `model` a Model.
enum class ImportMessage : std::uint32_t { progress = 0xFEE1B001, failure, model };

/// Walks a value in a fixed order and hands its bytes to `move`, which either sends them or overwrites them.
class ModelStream {
public:
    explicit ModelStream(std::function<void(void* bytes, std::size_t size)> move) : move_(std::move(move)) {}

    template <class... T>
    void operator()(T&... values) {
        (pass(values), ...);
    }

private:
    template <class T>
    requires std::is_trivially_copyable_v<T>
    void pass(T& value) { move_(&value, sizeof value); }

    template <class List>
    requires requires(List list) { list.resize(0); }
    void pass(List& list) {
        std::uint64_t size = list.size();
        pass(size);
        list.resize(size);
        if constexpr (std::is_trivially_copyable_v<typename List::value_type>)
            move_(list.data(), size * sizeof(typename List::value_type));
        else
            for (auto& item : list)
                pass(item);
    }

    void pass(Mesh& mesh) { (*this)(mesh.vertices, mesh.indices, mesh.material); }
    void pass(Texture& texture) { (*this)(texture.name, texture.bytes); }
    void pass(Node& node) { (*this)(node.name, node.parent, node.rest, node.has_mesh); }
    void pass(Track& track) { (*this)(track.node, track.translation, track.rotation, track.scale); }
    void pass(Clip& clip) { (*this)(clip.name, clip.seconds, clip.tracks); }
    void pass(Model& model) {
        (*this)(model.meshes, model.materials, model.textures, model.nodes, model.joints, model.clips, model.bones,
                model.unskinned_height, model.sources, model.warnings);
    }

    std::function<void(void*, std::size_t)> move_;
};

} // namespace feelbench
