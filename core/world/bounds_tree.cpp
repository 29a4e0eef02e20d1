#include "core/world/bounds_tree.h"

#include "core/world/bullet_vectors.h"

#include <BulletCollision/BroadphaseCollision/btQuantizedBvh.h>

namespace feelbench {
namespace {

/// Up to this length, the box round a passage holds so little else that following its line would cost more.
constexpr double short_passage = 8;

/// Bullet splits a leaf's number into a part and a triangle.
constexpr int triangle_bits = 31 - MAX_NUM_PARTS_IN_BITS;

struct LeafCallback final : btNodeOverlapCallback {
    LeafCallback(void* context, void (*visit)(void*, std::size_t)) : context(context), visit(visit) {}
    void processNode(int part, int triangle) override { visit(context, (part << triangle_bits) | triangle); }

    void* context;
    void (*visit)(void*, std::size_t);
};

} // namespace

BoundsTree::BoundsTree() = default;
BoundsTree::~BoundsTree() = default;
BoundsTree::BoundsTree(BoundsTree&&) noexcept = default;
BoundsTree& BoundsTree::operator=(BoundsTree&&) noexcept = default;

BoundsTree::BoundsTree(std::size_t count, const std::function<Bounds(std::size_t)>& bounds_of) {
    if (count == 0)
        return;
    bounds_ = bounds_of(0);
    for (std::size_t index = 1; index < count; ++index)
        bounds_ = bounds_.merged(bounds_of(index));

    tree_ = std::make_unique<btQuantizedBvh>();
    tree_->setQuantizationValues(to_bullet(bounds_.low), to_bullet(bounds_.high));
    QuantizedNodeArray& leaves = tree_->getLeafNodeArray();
    leaves.resize(static_cast<int>(count));
    for (int index = 0; index < leaves.size(); ++index) {
        const Bounds bounds = bounds_of(index);
        tree_->quantize(leaves[index].m_quantizedAabbMin, to_bullet(bounds.low), 0);
        tree_->quantize(leaves[index].m_quantizedAabbMax, to_bullet(bounds.high), 1);
        leaves[index].m_escapeIndexOrTriangleIndex = index;
    }
    tree_->buildInternal();
}

void BoundsTree::find(const Passage& passage, void* context, void (*visit)(void*, std::size_t)) const {
    const Bounds whole = passage.bounds();
    if (!tree_ || !whole.overlaps(bounds_))
        return;
    LeafCallback callback(context, visit);
    if (glm::dot(passage.displacement, passage.displacement) <= square(short_passage)) {
        tree_->reportAabbOverlappingNodex(&callback, to_bullet(whole.low), to_bullet(whole.high));
        return;
    }
    const Vec3 half = (passage.start.high - passage.start.low) / 2.0;
    const Vec3 from = passage.start.low + half;
    tree_->reportBoxCastOverlappingNodex(&callback, to_bullet(from), to_bullet(from + passage.displacement),
                                         to_bullet(-half), to_bullet(half));
}

} // namespace feelbench
