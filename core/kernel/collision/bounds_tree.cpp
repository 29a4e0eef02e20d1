#include "core/kernel/collision/bounds_tree.h"

#include <utility>

namespace feelbench {

BoundsTree::BoundsTree(std::size_t count, const std::function<Bounds(std::size_t)>& bounds_of) {
    if (count == 0)
        return;
    bounds_ = bounds_of(0);
    for (std::size_t index = 1; index < count; ++index)
        bounds_ = bounds_.merged(bounds_of(index));
    cells_a_metre_ = double{Box::last_cell} / glm::max(bounds_.high - bounds_.low, 1.0);

    std::vector<Node> leaves(count);
    for (std::size_t index = 0; index < count; ++index)
        leaves[index] = {enclosing(bounds_of(index)), static_cast<int>(index)};
    nodes_.reserve(2 * count - 1);
    build(leaves.data(), leaves.data() + count);
}

/// Halves the leaves across the way in which their centres spread furthest.
void BoundsTree::build(Node* first, Node* last) {
    const auto count = static_cast<int>(last - first);
    if (count == 1) {
        nodes_.push_back(*first);
        return;
    }
    const auto doubled_center = [](const Node& leaf) {
        return Box::unpacked(leaf.box.low) + Box::unpacked(leaf.box.high);
    };
    glm::ivec3 low = Box::unpacked(first->box.low);
    glm::ivec3 high = Box::unpacked(first->box.high);
    glm::ivec3 lowest_center = doubled_center(*first);
    glm::ivec3 highest_center = lowest_center;
    for (const Node* leaf = first + 1; leaf != last; ++leaf) {
        low = glm::min(low, Box::unpacked(leaf->box.low));
        high = glm::max(high, Box::unpacked(leaf->box.high));
        lowest_center = glm::min(lowest_center, doubled_center(*leaf));
        highest_center = glm::max(highest_center, doubled_center(*leaf));
    }
    nodes_.push_back({{Box::packed(low), Box::packed(high)}, 1 - 2 * count});

    const Vec3 spread = Vec3(highest_center - lowest_center) / cells_a_metre_;
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.z >= spread.y ? 2 : 1;
    // With ties broken by number, which leaves fall in each half does not depend on how the library selects them.
    const auto order = [&](const Node& leaf) { return std::pair(doubled_center(leaf)[axis], leaf.link); };
    Node* const middle = first + count / 2;
    std::nth_element(first, middle, last, [&](const Node& a, const Node& b) { return order(a) < order(b); });
    build(first, middle);
    build(middle, last);
}

bool BoundsTree::crosses(const Passage& passage, const Box& box) const {
    // How far the passage's box must move to begin to overlap, and to be past.
    const Vec3 nearest = bounds_.low + Vec3(Box::unpacked(box.low) - 1) / cells_a_metre_ - passage.start.high;
    const Vec3 furthest = bounds_.low + Vec3(Box::unpacked(box.high) + 2) / cells_a_metre_ - passage.start.low;
    double enters = 0;
    double leaves = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double way = passage.displacement[axis];
        if (way == 0)
            continue;
        enters = std::max(enters, (way > 0 ? nearest : furthest)[axis] / way);
        leaves = std::min(leaves, (way > 0 ? furthest : nearest)[axis] / way);
    }
    return enters <= leaves;
}

} // namespace feelbench
