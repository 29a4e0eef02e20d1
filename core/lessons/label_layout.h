#pragma once

#include "core/lessons/drawing.h"

#include <functional>

namespace feelbench {

/// From the world to pixels, with y down. Nothing for a point that is behind the eye.
using Projection = std::function<std::optional<Vec2>(const Vec3&)>;

struct PixelBox {
    Vec2 corner{0}; ///< the top left
    Vec2 size{0};

    Vec2 middle() const { return corner + size / 2.0; }
    bool overlaps(const PixelBox& other) const {
        const Vec2 gap = glm::abs(middle() - other.middle()) - (size + other.size) / 2.0;
        return gap.x < 0 && gap.y < 0;
    }
};

/// Finds each label of a drawing a place near what it names: inside the picture, clear of the other labels, and where
/// it can be, clear of the lines. From one call to the next, a label keeps its side while that is nearly as good.
class LabelLayout {
public:
    /// `sizes` has one for each label, and so has the result, with nothing for one that is out of sight or has no room.
    std::vector<std::optional<PixelBox>> place(const Drawing& drawing, std::span<const Vec2> sizes,
                                               const Projection& project, const Vec2& picture,
                                               std::vector<PixelBox> taken = {});

private:
    std::vector<int> last_choices_;
};

} // namespace feelbench
