#include "core/assets/import/gltf_compression.h"

#include "core/assets/model.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace feelbench {

std::optional<std::string> decode_meshopt(const GltfJson& settings, std::string_view compressed) {
    const std::size_t count = settings.at("count");
    const std::size_t stride = settings.at("byteStride");
    const std::string mode = settings.at("mode");
    const std::string filter = settings.value("filter", "NONE");
    // The library asserts what is checked here, and checks the compressed bytes itself.
    const bool is_vertices = mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0;
    const bool is_indices =
        (stride == 2 || stride == 4) && (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    if ((!is_vertices && !is_indices) || count > (model_limit_mb << 20U) / stride)
        return std::nullopt;

    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = meshopt_decodeVertexBuffer;
    if (mode == "INDICES")
        decode = meshopt_decodeIndexSequence;
    if (mode == "TRIANGLES")
        decode = meshopt_decodeIndexBuffer;
    std::string bytes(count * stride, 0);
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(compressed.data()),
               compressed.size()) != 0)
        return std::nullopt;
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && is_vertices)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter != "NONE")
        return std::nullopt;
    return bytes;
}

DracoMesh::DracoMesh(GltfFile& file, std::size_t view) : file_(file), view_(view) {
    const std::string_view bytes = file.view(view);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        file.fail_at("bufferViews", view,
                     "has Draco data that cannot be decompressed: " + decoded.status().error_msg_string());
    mesh_ = std::move(decoded).value();
}

DracoMesh::~DracoMesh() = default;

std::vector<std::uint32_t> DracoMesh::indices() const {
    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh_->face(face))
            indices.push_back(corner.value());
    return indices;
}

std::vector<float> DracoMesh::attribute(std::uint32_t id, std::size_t width, bool normalised) const {
    const int index = mesh_->GetAttributeIdByUniqueId(id);
    if (index < 0)
        file_.fail_at("bufferViews", view_, "lacks a Draco attribute that its mesh uses");
    draco::PointAttribute& attribute = *mesh_->attribute(index);
    attribute.set_normalized(normalised); // not every encoder repeats this from the accessor
    std::vector<float> values(mesh_->num_points() * width);
    for (draco::PointIndex point(0); point < mesh_->num_points(); ++point)
        attribute.ConvertValue(attribute.mapped_index(point), static_cast<std::int8_t>(width),
                               &values[point.value() * width]);
    return values;
}

} // namespace feelbench
