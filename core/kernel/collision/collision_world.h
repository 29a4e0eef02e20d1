#pragma once

#include "core/kernel/collision/collider.h"
#include "core/kernel/collision/volume.h"

#include <glm/matrix.hpp>

#include <map>

namespace feelbench {

/// The colliders that a host has handed over, indexed by where they can be. Queries change nothing, so threads can
/// share them. Their answers depend only on the colliders and their ids, not on the order in which they came and went.
class CollisionWorld {
public:
    CollisionWorld() = default;
    CollisionWorld(const CollisionWorld&) = delete;
    CollisionWorld& operator=(const CollisionWorld&) = delete;

    /// After any of these three, call reindex() before the next query. `id` is not negative, and not in use.
    void add(int id, Collider collider);
    void remove(int id);
    /// Puts a movable collider at `pose`, where `move` took it; with no move, it is at rest there.
    void place(int id, const Placement& pose, const std::optional<HostMove>& move);
    void reindex();
    void convey(int id, const Vec3& velocity) { records_.find(id)->second.collider.surface_velocity = velocity; }

    /// Each is given a higher id than those before it.
    void add_volume(PlacedVolume volume) { volumes_.push_back(std::move(volume)); }
    void remove_volume(int id) {
        std::erase_if(volumes_, [&](const PlacedVolume& volume) { return volume.id == id; });
    }
    const std::vector<PlacedVolume>& volumes() const { return volumes_; }
    /// Of those of that kind that the capsule touches, the last; or null.
    const PlacedVolume* volume_at(VolumeKind kind, const Capsule& capsule) const;

    /// These give null if there is no such collider.
    const Collider* collider(int id) const;
    const Collider* moving_collider(int id) const;

    /// Holds everywhere that the colliders get to.
    Bounds bounds() const;

    /// The first solid that a sphere meets, or a ray if `radius` is 0. It passes out of a box that its centre starts
    /// in, and a solid that it starts against stops only motion into it. If `from` is `to`, the solid it is deepest in.
    std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius, double time) const;
    /// As cast(), past every solid that moves.
    std::optional<Hit> cast_fixed(const Vec3& from, const Vec3& to, double radius) const;

    /// Shows `visit` the pieces that a passage may touch, as they stand at `time`, in the order of their ids.
    /// No other query sees props.
    template <class Visit>
    void find(const Passage& passage, double time, Visit visit, bool with_props = false) const {
        const Bounds whole = passage.bounds();
        Candidates candidates;
        for (const Entry* entry : find_entries(passage, candidates)) {
            if (entry->collider->prop && !with_props)
                continue;
            if (entry->collider->moves())
                find_in(*entry, piece_of(*entry, time), passage, whole, visit);
            else
                find_in(*entry, entry->piece, passage, whole, visit);
        }
    }

    /// Shows `visit` each part of each fixed collider, and its bounds.
    void visit_fixed(const std::function<void(const Collider&, const CollisionShape&, const Bounds&)>& visit) const;

private:
    /// One part of one collider.
    struct Entry {
        const Collider* collider = nullptr;
        const Collider::Part* part = nullptr;
        Piece piece;   ///< at the collider's pose
        int slot = -1; ///< in `settled_`
    };
    struct Record {
        Collider collider;
        std::vector<Entry> entries;
    };
    struct Index {
        std::vector<Entry*> entries; ///< null where one was removed
        BoundsTree tree;

        void rebuild();
    };
    /// Most queries find a few, and allocate nothing.
    struct Candidates {
        std::array<const Entry*, 64> few;
        std::vector<const Entry*> many;
    };

    std::span<const Entry*> find_entries(const Passage& passage, Candidates& candidates) const;
    static Piece piece_of(const Entry& entry, double time);
    /// False if the triangle is outside `wanted`, or has no area.
    static bool make_triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Bounds& wanted, Piece& piece) {
        piece.bounds = Bounds::between(a, b).merged({c, c});
        if (!piece.bounds.overlaps(wanted))
            return false;
        const Vec3 across = glm::cross(b - a, c - a);
        const double area = glm::length(across);
        *std::get_if<TrianglePiece>(&piece.shape) = {a, b, c, across * (1 / area)};
        return area > 1e-12;
    }

    template <class Visit>
    static void find_in(const Entry& entry, const Piece& piece, const Passage& passage, const Bounds& whole,
                        Visit& visit) {
        if (!piece.bounds.overlaps(whole))
            return;
        if (const auto* mesh = std::get_if<MeshShape>(&entry.part->shape))
            find_triangles(*mesh->mesh, mesh->scale, piece, passage, whole, visit);
        else if (const auto* field = std::get_if<HeightFieldShape>(&entry.part->shape))
            find_triangles(**field, 1, piece, passage, whole, visit);
        else
            visit(piece);
    }

    template <class Surface, class Visit>
    static void find_triangles(const Surface& surface, double scale, const Piece& frame, const Passage& passage,
                               const Bounds& whole, Visit& visit) {
        const Placement& at = std::get_if<BoxPiece>(&frame.shape)->placement;
        const Bounds relative{passage.start.low - at.origin, passage.start.high - at.origin};
        const glm::dmat3 inverse = glm::transpose(at.axes) * (1 / scale);
        Piece triangle{.solid = frame.solid, .shape = TrianglePiece{}, .moves = frame.moves};
        const bool turned = at.axes != glm::dmat3(1);
        const auto placed = [&](const Vec3& corner) {
            return turned ? at.to_world(corner * scale) : at.origin + corner * scale;
        };
        surface.find({relative.placed({inverse}), inverse * passage.displacement},
                     [&](const Vec3& a, const Vec3& b, const Vec3& c) {
                         if (make_triangle(placed(a), placed(b), placed(c), whole, triangle))
                             visit(triangle);
                     });
    }

    std::map<int, Record> records_;
    std::vector<PlacedVolume> volumes_;
    std::map<int, const Collider*> moving_;
    /// The movable colliders and the newest ones have a small index of their own, so that a change costs little.
    Index settled_;
    Index recent_;
    std::size_t unsettled_ = 0; ///< entries added or removed since `settled_` was built
    bool changed_ = false;
};

} // namespace feelbench
