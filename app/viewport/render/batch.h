#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace Qt3DCore {
class QBuffer;
class QEntity;
class QGeometryView;
} // namespace Qt3DCore
namespace Qt3DRender {
class QMaterial;
} // namespace Qt3DRender

namespace feelbench {

/// A shader's input, and how many floats of a record it takes.
struct VertexField {
    const char* name;
    int floats;
};
using VertexLayout = std::vector<VertexField>;

/// The two triangles of a rectangle.
inline std::vector<glm::vec2> quad_corners(const glm::vec2& low, const glm::vec2& high) {
    return {low, {high.x, low.y}, high, low, high, {low.x, high.y}};
}

/// One draw call: triangles, repeated for each instance if it has a layout for instances. `parent` owns its nodes.
class Batch {
public:
    Batch(Qt3DCore::QEntity* parent, Qt3DRender::QMaterial* material, const VertexLayout& vertex,
          const VertexLayout& instance = {});

    template <class Record>
    void set_vertices(const std::vector<Record>& records) {
        fill(vertices_, records.data(), sizeof(Record), records.size());
    }
    template <class Record>
    void set_instances(const std::vector<Record>& records) {
        fill(instances_, records.data(), sizeof(Record), records.size());
    }

private:
    struct Stream {
        Qt3DCore::QBuffer* buffer = nullptr;
        int count = 1;
    };

    void fill(Stream& stream, const void* records, std::size_t size, std::size_t count);

    Qt3DCore::QEntity* entity_;
    Qt3DCore::QGeometryView* view_;
    Stream vertices_;
    Stream instances_;
};

} // namespace feelbench
