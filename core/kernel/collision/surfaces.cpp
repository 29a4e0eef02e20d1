#include "core/kernel/collision/surfaces.h"

namespace feelbench {

TriangleMesh::TriangleMesh(Triangles triangles)
    : triangles_(std::move(triangles)), tree_(triangles_.indices.size() / 3, [this](std::size_t index) {
          const Vec3 last = corner(index, 2);
          return Bounds::between(corner(index, 0), corner(index, 1)).merged({last, last});
      }) {}

HeightField::HeightField(std::vector<float> heights, int columns, const Vec2& spacing)
    : heights_(std::move(heights)), columns_(columns), rows_(static_cast<int>(heights_.size()) / columns),
      spacing_(spacing) {
    const auto first = std::ranges::find_if(heights_, [](float height) { return !std::isnan(height); });
    float lowest = first == heights_.end() ? 0 : *first;
    float highest = lowest;
    for (const float height : heights_) {
        lowest = height < lowest ? height : lowest;
        highest = height > highest ? height : highest;
    }
    const Vec2 half = Vec2(columns_ - 1, rows_ - 1) * spacing / 2.0;
    bounds_ = {to_3d(-half, lowest), to_3d(half, highest)};
}

int HeightField::column_at(double x) const {
    return static_cast<int>(std::clamp((x - bounds_.low.x) / spacing_.x, 0.0, columns_ - 2.0));
}

int HeightField::row_at(double z) const {
    return static_cast<int>(std::clamp((z - bounds_.low.z) / spacing_.y, 0.0, rows_ - 2.0));
}

Bounds HeightField::part_in_row(const Passage& passage, int row) const {
    const Vec3& way = passage.displacement;
    if (std::abs(way.z) < spacing_.y)
        return passage.bounds();
    const double start = bounds_.low.z + row * spacing_.y;
    const Vec3 first = way * std::clamp((start - passage.start.high.z) / way.z, 0.0, 1.0);
    const Vec3 second = way * std::clamp((start + spacing_.y - passage.start.low.z) / way.z, 0.0, 1.0);
    return {passage.start.low + glm::min(first, second), passage.start.high + glm::max(first, second)};
}

} // namespace feelbench
