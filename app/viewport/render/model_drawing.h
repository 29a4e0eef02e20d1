#pragma once

#include "app/viewport/render/model_buffers.h"

#include <memory>
#include <span>

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QAbstractTexture;
class QEffect;
class QGeometryRenderer;
class QMaterial;
class QParameter;
} // namespace Qt3DRender

namespace feelbench {

/// The shaders of every model. `root` owns them.
struct ModelEffects {
    explicit ModelEffects(Qt3DCore::QEntity* root);

    Qt3DRender::QEffect* skinned;
    Qt3DRender::QEffect* see_through;
    Qt3DRender::QEffect* still;
};

/// One showing of a model.
struct ModelCopy {
    glm::mat4 placement{1};
    std::span<const glm::mat4> palette; ///< empty for a still model
    glm::vec4 tint{0};                  ///< sRGB, and how much of the model's own colours it replaces
    bool tints_grey = true;             ///< otherwise it replaces only the strong colours
    float opacity = 1;
};

/// A model on the GPU, drawn any number of times a frame.
class ModelDrawing {
public:
    ModelDrawing(Qt3DCore::QEntity* root, const ModelEffects& effects, const ModelBuffers& buffers);
    ~ModelDrawing();
    ModelDrawing(const ModelDrawing&) = delete;
    ModelDrawing& operator=(const ModelDrawing&) = delete;

    void add(const ModelCopy& copy);
    /// Hides the copies of the last frame that were not added again.
    void finish_frame();

private:
    struct Piece {
        Qt3DRender::QGeometryRenderer* renderer;
        Qt3DRender::QAbstractTexture* texture;
        Material material;
        std::vector<std::uint16_t> joints;
    };
    struct Call {
        Qt3DCore::QEntity* entity;
        Qt3DRender::QMaterial* material;
        Qt3DRender::QParameter* placement;
        Qt3DRender::QParameter* joints;
        Qt3DRender::QParameter* tint;
        Qt3DRender::QParameter* look;
    };

    Call make_call(const Piece& piece);

    std::unique_ptr<Qt3DCore::QEntity> entity_;
    const ModelEffects& effects_;
    std::vector<Piece> pieces_;
    std::vector<Call> calls_; ///< one for each piece, copy after copy
    std::size_t used_ = 0;
};

} // namespace feelbench
