#pragma once

#include "core/world/piece.h"

#include <functional>
#include <memory>

class btQuantizedBvh;

namespace feelbench {

/// The room that a box takes up as it moves.
struct Passage {
    Bounds start;
    Vec3 displacement{0};

    Bounds bounds() const { return start.swept(displacement); }
};

/// Bullet's quantised hierarchy over numbered boxes. Queries keep no state, so threads can share one.
class BoundsTree {
public:
    BoundsTree();
    BoundsTree(std::size_t count, const std::function<Bounds(std::size_t)>& bounds_of);
    ~BoundsTree();
    BoundsTree(BoundsTree&&) noexcept;
    BoundsTree& operator=(BoundsTree&&) noexcept;

    const Bounds& bounds() const { return bounds_; }

    /// Calls `visit` with the number of each box that the passage may touch.
    template <class Visit>
    void find(const Passage& passage, Visit visit) const {
        find(passage, &visit, [](void* context, std::size_t index) { (*static_cast<Visit*>(context))(index); });
    }

private:
    void find(const Passage& passage, void* context, void (*visit)(void*, std::size_t)) const;

    std::unique_ptr<btQuantizedBvh> tree_;
    Bounds bounds_;
};

} // namespace feelbench
