#pragma once

#include "core/assets/import/gltf_file.h"

#include <memory>

namespace draco {
class Mesh;
}

namespace feelbench {

/// The bytes of a buffer view that has the extension EXT_meshopt_compression; nothing if they are damaged.
std::optional<std::string> decode_meshopt(const GltfJson& settings, std::string_view compressed);

/// The geometry of a primitive that has the extension KHR_draco_mesh_compression.
class DracoMesh {
public:
    DracoMesh(GltfFile& file, std::size_t view);
    ~DracoMesh();
    DracoMesh(const DracoMesh&) = delete;
    DracoMesh& operator=(const DracoMesh&) = delete;

    std::vector<std::uint32_t> indices() const;
    /// `width` numbers for each vertex.
    std::vector<float> attribute(std::uint32_t id, std::size_t width, bool normalised) const;

private:
    GltfFile& file_;
    std::size_t view_;
    std::unique_ptr<draco::Mesh> mesh_;
};

} // namespace feelbench
