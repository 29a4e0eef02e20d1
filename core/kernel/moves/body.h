#pragma once

#include "core/kernel/moves/move_context.h"

// The capsule in the world: where the active move's motion really takes it.
namespace feelbench {

/// The character as a physics body. It never tips over.
struct RigidCapsule {
    Capsule shape;
    Vec3 velocity{0};
    double mass = 1;
    double friction = 0;
};

/// A host's physics engine, with the loose props in it.
class HostPhysics : public Props {
public:
    /// Resolves one tick's contacts. The props are moved; the capsule only has its velocity changed.
    virtual void solve(RigidCapsule& capsule) = 0;

protected:
    ~HostPhysics() = default;
};

/// Goes with a solid, if it moves, by the change in its pose, so that no error builds up; unless another is in the way.
void ride(MoveContext& context, int solid);

/// Moves the body by the motion and by the layers on top of it. Sets its ground, its contacts and the context's
/// `velocity_reached`, and takes from its velocities what was blocked. Without `physics` any body is kinematic.
void move_body(MoveContext& context, const Motion& motion, HostPhysics* physics);

} // namespace feelbench
