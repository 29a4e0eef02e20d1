#include "app/viewport/render/model_buffers.h"

#include "app/document/qt_text.h"
#include "core/assets/pose.h"
#include "core/assets/skin_pieces.h"

#include <QBuffer>
#include <QImageReader>

namespace feelbench {
namespace {

constexpr int largest_texture = 2048;

template <class T>
QByteArray bytes_of(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(T))};
}

QImage decoded(const Texture& texture) {
    QByteArray bytes = QByteArray::fromRawData(texture.bytes.data(), std::ssize(texture.bytes));
    QBuffer buffer(&bytes);
    // The suffix is only a first guess, but a TGA file can be told in no other way.
    const QImage image = QImageReader(&buffer, qt_text(texture.name).section('.', -1).toLower().toUtf8()).read();
    const QSize size = image.size().boundedTo({largest_texture, largest_texture});
    return size == image.size() ? image : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

ModelBuffers with_textures_of(const Model& model) {
    ModelBuffers buffers;
    for (const Texture& texture : model.textures)
        if (buffers.textures.emplace_back(decoded(texture)).isNull())
            buffers.warnings.push_back(
                fmt::format("the texture {} cannot be decoded, so a plain colour is shown; save it as PNG or JPEG",
                            excerpt(texture.name)));
    return buffers;
}

} // namespace

ModelBuffers ModelBuffers::skinned(const Model& model) {
    ModelBuffers buffers = with_textures_of(model);
    for (const Mesh& mesh : model.meshes)
        for (const SkinPiece& piece : skin_pieces(mesh, joints_per_draw))
            buffers.pieces.push_back({bytes_of(piece.mesh.vertices), bytes_of(piece.mesh.indices),
                                      model.materials[mesh.material], piece.joints});
    return buffers;
}

ModelBuffers ModelBuffers::still(const Model& model) {
    ModelBuffers buffers = with_textures_of(model);
    for (const Mesh& mesh : model.meshes)
        buffers.pieces.push_back(
            {bytes_of(rest_vertices(model, mesh)), bytes_of(mesh.indices), model.materials[mesh.material]});
    return buffers;
}

} // namespace feelbench
