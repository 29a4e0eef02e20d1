#include "app/viewport/render/model_drawing.h"

#include "app/viewport/render/material.h"
#include "core/levels/scenery/creases.h"

#include <QMatrix4x4>
#include <QPainter>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <glm/gtc/type_ptr.hpp>

namespace feelbench {
namespace {

class DecodedImage : public Qt3DRender::QPaintedTextureImage {
public:
    explicit DecodedImage(QImage image) : image_(std::move(image)) {
        setSize(image_.size());
        update();
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(0, 0, image_);
    }

private:
    QImage image_;
};

Qt3DRender::QAbstractTexture* make_model_texture(Qt3DCore::QNode* parent, const QImage& image) {
    using Qt3DRender::QAbstractTexture;
    auto* texture = new Qt3DRender::QTexture2D(parent);
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->wrapMode()->setX(Qt3DRender::QTextureWrapMode::Repeat);
    texture->wrapMode()->setY(Qt3DRender::QTextureWrapMode::Repeat);
    texture->addTextureImage(new DecodedImage(image));
    return texture;
}

template <class Record>
void add_model_vertices(Qt3DCore::QGeometry* geometry, const QByteArray& records) {
    using Qt3DCore::QAttribute;
    auto* vertices = new Qt3DCore::QBuffer(geometry);
    vertices->setData(records);
    const auto add = [&](const char* name, QAttribute::VertexBaseType type, uint size, uint offset) {
        const auto count = static_cast<uint>(records.size() / sizeof(Record));
        geometry->addAttribute(new QAttribute(vertices, name, type, size, count, offset, sizeof(Record)));
    };
    add("position", QAttribute::Float, 3, offsetof(Record, position));
    add("normal", QAttribute::Float, 3, offsetof(Record, normal));
    add("uv", QAttribute::Float, 2, offsetof(Record, uv));
    add("color", QAttribute::UnsignedByte, 4, offsetof(Record, colour));
    if constexpr (std::is_same_v<Record, StillVertex>) {
        add("creases", QAttribute::Byte, 4, offsetof(Record, creases));
    } else {
        add("bones", QAttribute::UnsignedShort, 4, offsetof(Record, joints));
        add("weights", QAttribute::Float, 4, offsetof(Record, weights));
    }
}

Qt3DRender::QGeometryRenderer* make_model_renderer(Qt3DCore::QNode* parent, const ModelBuffers::Piece& piece) {
    using Qt3DCore::QAttribute;
    auto* renderer = new Qt3DRender::QGeometryRenderer(parent);
    auto* geometry = new Qt3DCore::QGeometry(renderer);
    if (piece.joints.empty())
        add_model_vertices<StillVertex>(geometry, piece.vertices);
    else
        add_model_vertices<Vertex>(geometry, piece.vertices);

    auto* indices = new Qt3DCore::QBuffer(geometry);
    indices->setData(piece.indices);
    auto* order = new QAttribute(indices, QAttribute::UnsignedInt, 1,
                                 static_cast<uint>(piece.indices.size() / sizeof(std::uint32_t)));
    order->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(order);
    auto* view = new Qt3DCore::QGeometryView(renderer);
    view->setGeometry(geometry);
    renderer->setView(view);
    // Without bounds, Qt 3D would measure the vertices. Nothing is culled, so any will do.
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    return renderer;
}

/// Fills the depth buffer first, so that only the outside of a see-through body shows.
Qt3DRender::QEffect* with_depth_first(Qt3DRender::QEffect* effect) {
    Qt3DRender::QTechnique* technique = effect->techniques().front();
    // Passes run in the order in which they were made, so the one that is there takes the depth.
    Qt3DRender::QRenderPass* depth = technique->renderPasses().front();
    auto* colours = new Qt3DRender::QRenderPass;
    colours->setShaderProgram(depth->shaderProgram());
    colours->addFilterKey(pass_key(Pass::body));
    for (Qt3DRender::QRenderState* state : depth->renderStates())
        colours->addRenderState(state);
    auto* mask = new Qt3DRender::QColorMask;
    // Qt 3D passes these straight to glColorMask, so false is what masks a channel.
    mask->setRedMasked(false);
    mask->setGreenMasked(false);
    mask->setBlueMasked(false);
    depth->addRenderState(mask);
    technique->addRenderPass(colours);
    return effect;
}

QMatrix4x4 model_uniform(const glm::mat4& matrix) {
    return QMatrix4x4(glm::value_ptr(matrix)).transposed();
}

} // namespace

ModelEffects::ModelEffects(Qt3DCore::QEntity* root)
    : skinned(make_material(root, "model", Pass::solid, Cull::none)->effect()),
      see_through(with_depth_first(make_material(root, "model", Pass::body, Cull::none)->effect())),
      still(make_material(root, "still_model", Pass::solid, Cull::none)->effect()) {}

ModelDrawing::ModelDrawing(Qt3DCore::QEntity* root, const ModelEffects& effects, const ModelBuffers& buffers)
    : entity_(std::make_unique<Qt3DCore::QEntity>()), effects_(effects) {
    QImage white(1, 1, QImage::Format_RGB32);
    white.fill(Qt::white);
    Qt3DRender::QAbstractTexture* plain = make_model_texture(entity_.get(), white);
    std::vector<Qt3DRender::QAbstractTexture*> textures;
    textures.reserve(buffers.textures.size());
    for (const QImage& image : buffers.textures)
        textures.push_back(image.isNull() ? plain : make_model_texture(entity_.get(), image));
    for (const ModelBuffers::Piece& piece : buffers.pieces)
        pieces_.push_back({make_model_renderer(entity_.get(), piece),
                           piece.material.texture < 0 ? plain : textures[piece.material.texture], piece.material,
                           piece.joints});
    entity_->setParent(root); // last, as in make_call()
}

ModelDrawing::~ModelDrawing() = default;

ModelDrawing::Call ModelDrawing::make_call(const Piece& piece) {
    // Joined to the scene only when it is whole: Qt 3D misses nodes that are born into a branch it has just taken up.
    auto* entity = new Qt3DCore::QEntity;
    auto* material = new Qt3DRender::QMaterial(entity);
    const auto uniform = [&](const char* name, const QVariant& value = {}) {
        auto* parameter = new Qt3DRender::QParameter(name, value, material);
        material->addParameter(parameter);
        return parameter;
    };
    const glm::vec4& colour = piece.material.colour;
    uniform("base_color", QVector4D(colour.r, colour.g, colour.b, piece.material.cut_out ? 0.5F : -1));
    uniform("base_texture", QVariant::fromValue(piece.texture));
    entity->addComponent(piece.renderer);
    entity->addComponent(material);
    const Call call{entity, material, uniform("placement"), uniform("joints[0]"), uniform("tint"), uniform("look")};
    entity->setParent(entity_.get());
    return call;
}

void ModelDrawing::add(const ModelCopy& copy) {
    for (const Piece& piece : pieces_) {
        if (used_ == calls_.size())
            calls_.push_back(make_call(piece));
        const Call& call = calls_[used_++];
        call.entity->setEnabled(true);
        call.material->setEffect(piece.joints.empty() ? effects_.still
                                 : copy.opacity < 1   ? effects_.see_through
                                                      : effects_.skinned);
        call.placement->setValue(model_uniform(copy.placement));
        call.tint->setValue(QVector4D(copy.tint.r, copy.tint.g, copy.tint.b, copy.tint.a));
        call.look->setValue(QVector2D(copy.tints_grey ? 1 : 0, copy.opacity));
        if (piece.joints.empty())
            continue;
        // Qt 3D reads as many matrices as the shader declares.
        QVariantList joints(joints_per_draw, QMatrix4x4());
        for (std::size_t slot = 0; slot < piece.joints.size(); ++slot)
            joints[static_cast<qsizetype>(slot)] = model_uniform(copy.palette[piece.joints[slot]]);
        call.joints->setValue(joints);
    }
}

void ModelDrawing::finish_frame() {
    for (const Call& call : std::span(calls_).subspan(std::exchange(used_, 0)))
        call.entity->setEnabled(false);
}

} // namespace feelbench
