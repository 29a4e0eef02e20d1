#pragma once

#include "core/kernel/collision/bounds_tree.h"
#include "core/kernel/math/triangles.h"

// Shapes of many triangles. Each shows `visit` the three corners of those that a passage in its own frame may touch.
namespace feelbench {

class TriangleMesh {
public:
    explicit TriangleMesh(Triangles triangles);

    const Bounds& bounds() const { return tree_.bounds(); }

    template <class Visit>
    void find(const Passage& passage, Visit visit) const {
        tree_.find(passage, [&](std::size_t index) { visit(corner(index, 0), corner(index, 1), corner(index, 2)); });
    }

private:
    Vec3 corner(std::size_t triangle, std::size_t corner) const {
        return triangles_.vertices[triangles_.indices[3 * triangle + corner]];
    }

    Triangles triangles_;
    BoundsTree tree_;
};

/// Heights on a grid that is centred on its own origin, row after row along Z. It needs no index, since a place says
/// which cell is there. A triangle with a NaN at a corner is a hole.
class HeightField {
public:
    HeightField(std::vector<float> heights, int columns, const Vec2& spacing);

    const Bounds& bounds() const { return bounds_; }

    template <class Visit>
    void find(const Passage& passage, Visit visit) const {
        const Bounds whole = passage.bounds();
        if (!whole.overlaps(bounds_))
            return;
        for (int row = row_at(whole.low.z), last_row = row_at(whole.high.z); row <= last_row; ++row) {
            const Bounds part = part_in_row(passage, row);
            for (int column = column_at(part.low.x), last = column_at(part.high.x); column <= last; ++column) {
                const Vec3 a = point(column, row);
                const Vec3 b = point(column, row + 1);
                const Vec3 c = point(column + 1, row);
                const Vec3 d = point(column + 1, row + 1);
                if (!std::isnan(a.y + b.y + c.y))
                    visit(a, b, c);
                if (!std::isnan(b.y + d.y + c.y))
                    visit(b, d, c);
            }
        }
    }

private:
    Vec3 point(int column, int row) const {
        return {bounds_.low.x + column * spacing_.x, heights_[row * columns_ + column],
                bounds_.low.z + row * spacing_.y};
    }
    int column_at(double x) const;
    int row_at(double z) const;
    /// Bounds the passage while it is over one row of cells, so that a long ray looks only along its line.
    Bounds part_in_row(const Passage& passage, int row) const;

    std::vector<float> heights_;
    int columns_;
    int rows_;
    Vec2 spacing_;
    Bounds bounds_;
};

} // namespace feelbench
