#include "app/viewport/render/model_buffers.h"

#include "core/assets/skin_pieces.h"
#include "core/io/text.h"
#include "core/levels/scenery/creases.h"

#include <QBuffer>
#include <QImageReader>
#include <stb_image.h>

namespace feelbench {
namespace {

constexpr int largest_texture = 2048;

bool is_over_the_limit(qint64 width, qint64 height) {
    return width * height > qint64{8192} * 8192;
}

template <class T>
QByteArray bytes_of(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(T))};
}

/// Qt's own reader takes only uncompressed files with a version 2 footer, and most tools write neither.
QImage decoded_tga(const QByteArrayView& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(data, size, &width, &height, nullptr) || is_over_the_limit(width, height))
        return {};
    stbi_uc* pixels = stbi_load_from_memory(data, size, &width, &height, nullptr, 4);
    return pixels ? QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels) : QImage();
}

QImage decoded_by_qt(const QByteArrayView& bytes) {
    constexpr int megabytes_at_the_limit = 512; // with 16 bits a channel
    QImageReader::setAllocationLimit(megabytes_at_the_limit);
    QByteArray shared = QByteArray::fromRawData(bytes.data(), bytes.size());
    QBuffer file(&shared);
    QImageReader reader(&file);
    return is_over_the_limit(reader.size().width(), reader.size().height()) ? QImage() : reader.read();
}

QImage decoded(const Texture& texture) {
    const QByteArrayView bytes(texture.bytes);
    const QImage image = lowered(texture.name).ends_with(".tga") ? decoded_tga(bytes) : decoded_by_qt(bytes);
    const QSize size = image.size().boundedTo({largest_texture, largest_texture});
    return size == image.size() ? image : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

ModelBuffers with_textures_of(const Model& model) {
    ModelBuffers buffers;
    for (const Texture& texture : model.textures)
        if (buffers.textures.emplace_back(decoded(texture)).isNull())
            buffers.warnings.push_back(fmt::format(
                "the texture {} cannot be decoded, so a plain colour is shown; save it as PNG, JPEG, WebP or TGA, "
                "with no more pixels than 8,192 by 8,192",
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

ModelBuffers ModelBuffers::still(const Model& model, const std::vector<StillMesh>& meshes) {
    ModelBuffers buffers = with_textures_of(model);
    for (std::size_t index = 0; index < meshes.size(); ++index)
        buffers.pieces.push_back({bytes_of(meshes[index].vertices), bytes_of(meshes[index].indices),
                                  model.materials[model.meshes[index].material]});
    return buffers;
}

} // namespace feelbench
