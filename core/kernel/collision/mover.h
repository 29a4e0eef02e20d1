#pragma once

#include "core/kernel/collision/contacts.h"
#include "core/kernel/collision/nearby.h"

// The kinematic capsule: where a wanted displacement really takes it.
namespace feelbench {

/// A roof that faces down more than this ends a jump.
inline constexpr double ceiling_normal = -0.7;

struct MoverRules {
    double radius = 0; ///< with the skin
    double length = 0; ///< between the centres of its two ends
    double step_height = 0;
    double snap_distance = 0;
    double min_up = 0; ///< the cosine of the slope limit
    bool rolls_over_edges = false;

    Capsule at(const Vec3& feet) const { return {feet + up * radius, length, radius}; }
    bool is_walkable(const Vec3& normal) const { return normal.y >= min_up; }
    /// All that a move by `displacement` may look at.
    Bounds reach(const Vec3& feet, const Vec3& displacement) const;
};

struct MoveResult {
    Vec3 feet{0};
    GroundInfo ground;
    Vec2 push{0}; ///< what walls added to the horizontal displacement
    bool hit_ceiling = false;
    Contacts* contacts = nullptr; ///< if given, it is told of each surface that stops the body

    void touch(const Hit& hit) const {
        if (contacts)
            contacts->add({hit.point, hit.normal, hit.solid});
    }
};

/// Moves over the ground, up steps and along walls, and then stays on the ground if it is near enough below.
/// Walkable ground changes neither the heading nor the horizontal speed.
MoveResult walk(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const GroundInfo& standing,
                const Vec2& displacement, Contacts* contacts = nullptr);

/// As walk(), for a displacement that would leave the ground: it keeps only what runs along the edge.
MoveResult walk_along_ledge(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const GroundInfo& standing,
                            const Vec2& displacement, Contacts* contacts = nullptr);

/// Moves through the air. On landing, it walks the rest of the way.
MoveResult move_in_air(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, const Vec3& displacement,
                       Contacts* contacts = nullptr);

/// Carries a rigid capsule through the level, sliding where it would otherwise tunnel, and finds what it stands on.
/// The velocity loses what the level took from it.
MoveResult coast(const Scene& scene, Nearby& nearby, const MoverRules& rules, const Vec3& feet, double dt,
                 Vec3& velocity, Contacts* contacts);

/// What the body stands on, if that is within `depth` below it.
std::optional<MoveResult> find_ground(const Nearby& nearby, const MoverRules& rules, const Vec3& feet, double depth);

} // namespace feelbench
