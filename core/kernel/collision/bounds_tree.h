#pragma once

#include "core/kernel/collision/bounds.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace feelbench {

/// A bounding volume hierarchy over numbered boxes. Queries keep no state, so threads can share one. The same boxes
/// give the same tree, and so the same order of answers, with any standard library.
class BoundsTree {
public:
    BoundsTree() = default;
    BoundsTree(std::size_t count, const std::function<Bounds(std::size_t)>& bounds_of);

    bool empty() const { return nodes_.empty(); }
    const Bounds& bounds() const { return bounds_; }

    /// Calls `visit` with the number of each box that the passage may touch.
    template <class Visit>
    void find(const Passage& passage, Visit visit) const {
        const Bounds whole = passage.bounds();
        if (nodes_.empty() || !whole.overlaps(bounds_))
            return;
        const Box box = enclosing(whole);
        if (glm::dot(passage.displacement, passage.displacement) <= square(short_passage))
            walk([&](const Box& other) { return box.overlaps(other); }, visit);
        else
            walk([&](const Box& other) { return box.overlaps(other) && crosses(passage, other); }, visit);
    }

private:
    /// Up to this length, the box round a passage holds so little else that following its line would cost more.
    static constexpr double short_passage = 8;

    /// On a grid over the tree's bounds. A corner's three coordinates share one word, with a spare bit above each.
    struct Box {
        static constexpr int bits = 20;
        static constexpr std::uint64_t last_cell = (1 << bits) - 1;

        std::uint64_t low;
        std::uint64_t high;

        static std::uint64_t packed(const glm::ivec3& cell) {
            return static_cast<std::uint64_t>(cell.x) | static_cast<std::uint64_t>(cell.y) << (bits + 1) |
                   static_cast<std::uint64_t>(cell.z) << 2 * (bits + 1);
        }
        static glm::ivec3 unpacked(std::uint64_t corner) {
            return {corner & last_cell, corner >> (bits + 1) & last_cell, corner >> 2 * (bits + 1) & last_cell};
        }
        /// Subtracting a larger coordinate borrows the spare bit, so one subtraction compares all three.
        bool overlaps(const Box& other) const {
            const std::uint64_t spare = packed(glm::ivec3(1 << bits));
            return (((high | spare) - other.low) & ((other.high | spare) - low) & spare) == spare;
        }
    };

    /// Nodes lie in the order of a depth-first walk, so the walk needs no stack.
    struct Node {
        Box box;
        int link; ///< a leaf's number, or minus the count of nodes in this branch
    };

    template <class Touches, class Visit>
    void walk(Touches touches, Visit& visit) const {
        const Node* const end = nodes_.data() + nodes_.size();
        for (const Node* node = nodes_.data(); node < end;) {
            const bool touched = touches(node->box);
            if (touched && node->link >= 0)
                visit(static_cast<std::size_t>(node->link));
            node += touched || node->link >= 0 ? 1 : -node->link;
        }
    }

    Box enclosing(const Bounds& bounds) const {
        // Cutting off the fraction keeps order, so boxes that overlap still do on the grid.
        const auto cell = [&](const Vec3& point) {
            return glm::ivec3(glm::clamp((point - bounds_.low) * cells_a_metre_, 0.0, double{Box::last_cell}));
        };
        return {Box::packed(cell(bounds.low)), Box::packed(cell(bounds.high))};
    }

    bool crosses(const Passage& passage, const Box& box) const;
    void build(Node* first, Node* last);

    std::vector<Node> nodes_;
    Bounds bounds_;
    Vec3 cells_a_metre_{0};
};

} // namespace feelbench
