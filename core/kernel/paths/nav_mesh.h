#pragma once

#include "core/kernel/collision/bounds_tree.h"
#include "core/kernel/paths/path.h"

#include <span>

namespace feelbench::paths {

/// Positive if `b` points to the right of `a`.
inline double rightward(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// Convex polygons that cover everywhere an agent's centre can stand. All of it is plain arrays.
struct MeshData {
    struct Polygon {
        int corners = 0;
        int triangles = 0;
    };

    std::vector<Polygon> polygons;
    std::vector<Vec2> corners;   ///< polygon after polygon, each with its inside on the left
    std::vector<int> neighbours; ///< across the edge that starts at each corner, or -1 for a wall or a ledge
    std::vector<Vec3> surface;   ///< each three are a triangle that gives a polygon its heights
};

/// To one who leaves its polygon, `from` is on the right.
struct Edge {
    Vec2 from{0};
    Vec2 to{0};
    Vec2 normal{0}; ///< outward
    int neighbour = -1;

    Vec2 nearest(const Vec2& point) const;
};

/// The nearest place to a goal.
struct Nearest {
    Place place;
    double miss = 0; ///< metres from the goal, where a wrong floor counts double
};

/// Where a straight walk ended.
struct Trace {
    Place end;
    bool clear = false;
};

/// Queries change nothing, so threads can share one.
class NavMesh {
public:
    /// The counts and the neighbours must be in range.
    explicit NavMesh(MeshData data);

    const MeshData& data() const { return data_; }
    int size() const { return static_cast<int>(polygons_.size()); }
    std::span<const Edge> edges(int polygon) const {
        return {&edges_[polygons_[polygon].first_edge], static_cast<std::size_t>(data_.polygons[polygon].corners)};
    }
    const Vec2& center(int polygon) const { return polygons_[polygon].center; }
    Vec3 position(const Place& place) const;

    /// Shows `visit` the number of each polygon that may be within `bounds`.
    template <class Visit>
    void find(const Bounds& bounds, Visit visit) const {
        tree_.find({bounds}, [&](std::size_t polygon) { visit(static_cast<int>(polygon)); });
    }

    /// Places are kept a hair inside their polygon, so that a walk from one starts in that polygon alone.
    Nearest nearest_in(int polygon, const Goal& goal) const;
    /// It is not on the mesh if nothing is within `reach`.
    Nearest nearest(const Goal& goal, double reach = 1e9) const;

    /// Walks straight toward `to`, and stops at a wall or a ledge.
    Trace trace(const Place& from, const Vec2& to) const;
    bool sees(const Place& from, const Place& to) const;
    /// Appends the walls and ledges that are within `range` of a place, on its own floor.
    void find_walls(const Place& place, double range, std::vector<const Edge*>& walls) const;

private:
    struct Polygon {
        Vec2 center{0};
        int first_edge = 0;
        int first_triangle = 0;
    };

    /// As trace(), but the end is as it fell, and a walk that enters `last` is taken to be clear.
    Trace walk(const Place& from, const Vec2& to, int last) const;

    MeshData data_;
    std::vector<Polygon> polygons_;
    std::vector<Edge> edges_;
    BoundsTree tree_;
};

} // namespace feelbench::paths
