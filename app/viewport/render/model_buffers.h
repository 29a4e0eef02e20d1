#pragma once

#include "core/assets/model.h"

#include <QImage>

namespace feelbench {

struct StillMesh;

/// How many joints resources/shaders/model.vert holds: what fits the fewest uniforms that OpenGL 3.3 allows.
inline constexpr std::size_t joints_per_draw = 56;

/// A model in the form that the GPU takes. Making it can take a second, so it is done off the UI thread.
struct ModelBuffers {
    struct Piece {
        QByteArray vertices; ///< of Vertex, or of StillVertex if there are no joints
        QByteArray indices;
        Material material;
        std::vector<std::uint16_t> joints;
    };

    std::vector<Piece> pieces;
    std::vector<QImage> textures; ///< null where one could not be decoded
    Warnings warnings;

    static ModelBuffers skinned(const Model& model);
    /// In its rest pose, with no joints. `meshes` are the model's.
    static ModelBuffers still(const Model& model, const std::vector<StillMesh>& meshes);
};

} // namespace feelbench
