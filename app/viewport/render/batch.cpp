#include "app/viewport/render/batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace feelbench {
namespace {

Qt3DCore::QBuffer* add_stream(Qt3DCore::QGeometry* geometry, const VertexLayout& layout, int divisor) {
    using Qt3DCore::QAttribute;
    auto* buffer = new Qt3DCore::QBuffer(geometry);
    buffer->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    uint stride = 0;
    for (const VertexField& field : layout)
        stride += field.floats * sizeof(float);
    uint offset = 0;
    for (const VertexField& field : layout) {
        auto* attribute = new QAttribute(buffer, field.name, QAttribute::Float, field.floats, 0, offset, stride);
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
        offset += field.floats * sizeof(float);
    }
    return buffer;
}

} // namespace

Batch::Batch(Qt3DCore::QEntity* parent, Qt3DRender::QMaterial* material, const VertexLayout& vertex,
             const VertexLayout& instance)
    : entity_(new Qt3DCore::QEntity(parent)), view_(new Qt3DCore::QGeometryView) {
    auto* geometry = new Qt3DCore::QGeometry;
    vertices_ = {add_stream(geometry, vertex, 0), 0};
    if (!instance.empty())
        instances_ = {add_stream(geometry, instance, 1), 0};
    view_->setGeometry(geometry);
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    renderer->setView(view_);
    // Nothing is culled, so any bounds do; without them Qt 3D would measure the vertices after every change.
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    entity_->addComponent(renderer);
    entity_->addComponent(material);
    entity_->setEnabled(false);
}

void Batch::fill(Stream& stream, const void* records, std::size_t size, std::size_t count) {
    stream.count = static_cast<int>(count);
    entity_->setEnabled(vertices_.count > 0 && instances_.count > 0);
    if (count == 0)
        return;
    stream.buffer->setData(QByteArray(static_cast<const char*>(records), static_cast<qsizetype>(size * count)));
    view_->setVertexCount(vertices_.count);
    view_->setInstanceCount(instances_.count);
}

} // namespace feelbench
