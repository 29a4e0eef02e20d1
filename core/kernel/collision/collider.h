#pragma once

#include "core/kernel/collision/hull.h"
#include "core/kernel/collision/piece.h"
#include "core/kernel/collision/surfaces.h"

#include <memory>

namespace feelbench {

struct BoxShape {
    Vec3 half{0};
};

/// It stands along its own Y, as the capsule does.
struct CylinderShape {
    double radius = 0;
    double half_height = 0;
};

/// With no length, a sphere.
struct CapsuleShape {
    double radius = 0;
    double half_length = 0; ///< from its centre to the centre of an end
};

struct MeshShape {
    std::shared_ptr<const TriangleMesh> mesh;
    double scale = 1;
};

using HullShape = std::shared_ptr<const Hull>;
using HeightFieldShape = std::shared_ptr<const HeightField>;

/// The large ones are shared, so a copy is cheap.
using CollisionShape = std::variant<BoxShape, CylinderShape, CapsuleShape, HullShape, MeshShape, HeightFieldShape>;

/// The shape where it is placed. One of many triangles gives its bounds, and its frame as an empty box.
Piece placed_piece(const CollisionShape& shape, const Placement& placement);

/// Motion that is a function of time: out by `offset` and back in each `period`, and turning about the world's Y.
struct SolidMotion {
    Vec3 offset{0};
    double period = 4;
    double spin = 0; ///< degrees a second

    bool moves() const { return offset != Vec3(0) || spin != 0; }
    /// Where something that starts at `start` is.
    Placement placement(const Placement& start, double time) const;
    bool operator==(const SolidMotion&) const = default;
};

/// How a host moved a collider during one tick.
struct HostMove {
    Placement from;
    double start = 0;
    double end = 0;
};

/// One solid of the world. It is fixed, or follows its `motion`, or is `movable` by the host.
struct Collider {
    struct Part {
        CollisionShape shape;
        Vec3 offset{0}; ///< in the collider's own frame
    };

    std::vector<Part> parts;
    Placement pose; ///< at time 0, or where the host last moved it
    SolidMotion motion;
    bool movable = false;
    bool ground = true;       ///< the tag that a jump's ground ray looks for
    bool prop = false;        ///< only a character's body meets it
    Vec3 surface_velocity{0}; ///< of a conveyor, which carries what stands on it and stays where it is
    std::optional<HostMove> last_move;

    bool moves() const { return movable || motion.moves(); }
    /// Of a movable one, only the two ends of the present tick are known.
    Placement placement(double time) const;
    /// The velocity of its point that is at `point`.
    Vec3 velocity_at(const Vec3& point, double time) const;
    /// Degrees a second about the world's Y.
    double spin() const;
};

} // namespace feelbench
