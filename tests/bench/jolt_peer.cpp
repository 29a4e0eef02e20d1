#include "tests/bench/step_scenes.h"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>
#include <glm/gtc/quaternion.hpp>

#include <memory>

namespace feelbench::bench {
namespace {

JPH::Vec3 to_jolt(const glm::vec3& v) {
    return {v.x, v.y, v.z};
}

JPH::ShapeRefC jolt_shape(const Solid& solid, const Triangles& terrain) {
    if (solid.shape != Shape::mesh)
        return new JPH::BoxShape(to_jolt(solid.size / 2.0));
    JPH::TriangleList triangles;
    const auto corner = [&](std::size_t index) { return to_jolt(terrain.vertices[terrain.indices[index]]); };
    for (std::size_t index = 0; index < terrain.indices.size(); index += 3)
        triangles.emplace_back(corner(index), corner(index + 1), corner(index + 2));
    return JPH::MeshShapeSettings(triangles).Create().Get();
}

bool is_on_ground(const JPH::CharacterVirtual& character) {
    return character.GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
}

class JoltPeer {
public:
    explicit JoltPeer(const BenchScene& scene) : spawn_(scene.level.spawn.position) {
        layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        system_.Init(2048, 0, 1024, 1024, layers_, broad_filter_, pair_filter_);
        for (const Solid& solid : scene.level.solids) {
            const glm::quat turn = glm::normalize(glm::quat_cast(glm::mat3(rotation_matrix(solid.rotation))));
            const JPH::BodyCreationSettings body(jolt_shape(solid, scene.terrain), JPH::RVec3(to_jolt(solid.center)),
                                                 {turn.x, turn.y, turn.z, turn.w}, JPH::EMotionType::Static, 0);
            system_.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::DontActivate);
        }
        system_.OptimizeBroadPhase();
    }

    void play(const std::vector<Order>& orders, Journey& journey) {
        JPH::CharacterVirtualSettings settings;
        settings.mShape = new JPH::CapsuleShape(plain::height / 2 - plain::radius, plain::radius);
        settings.mShapeOffset = to_jolt(up * (plain::height / 2));
        settings.mMaxSlopeAngle = static_cast<float>(radians(plain::max_slope));
        settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -plain::radius);
        JPH::CharacterVirtual character(&settings, JPH::RVec3(to_jolt(spawn_)), JPH::Quat::sIdentity(), &system_);
        JPH::CharacterVirtual::ExtendedUpdateSettings update;
        update.mWalkStairsStepUp = to_jolt(up * plain::step_height);
        update.mStickToFloorStepDown = -update.mWalkStairsStepUp;

        const JPH::SphereShape probe(plain::probe_radius);
        JPH::ShapeCastSettings sweep;
        sweep.mUseShrunkenShapeAndConvexRadius = true; // quicker, and exact for a sphere
        for (const Order& order : orders) {
            if (order.restart)
                character.SetPosition(JPH::RVec3(to_jolt(*order.restart)));
            const bool grounded =
                order.restart || (is_on_ground(character) && character.GetLinearVelocity().GetY() < 0.1F);
            const double rising =
                grounded ? (order.jump ? plain::jump_speed : 0) : character.GetLinearVelocity().GetY();
            character.SetLinearVelocity(to_jolt(order.velocity + up * (rising - plain::gravity * plain::dt)));
            character.ExtendedUpdate(plain::dt, to_jolt(up * -plain::gravity), update, {}, {}, {}, {}, allocator_);

            const JPH::RVec3 pivot = character.GetPosition() + to_jolt(order.pivot);
            const JPH::RShapeCast cast(&probe, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(pivot), to_jolt(order.arm));
            JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> hit;
            system_.GetNarrowPhaseQueryNoLock().CastShape(cast, sweep, pivot, hit);
            const JPH::RVec3 feet = character.GetPosition();
            journey.push_back({{feet.GetX(), feet.GetY(), feet.GetZ()}, is_on_ground(character), hit.HadHit()});
        }
    }

private:
    Vec3 spawn_;
    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter broad_filter_;
    JPH::ObjectLayerPairFilter pair_filter_;
    JPH::TempAllocatorImpl allocator_{1U << 20U};
    JPH::PhysicsSystem system_;
};

} // namespace

Contender jolt_contender(const BenchScene& scene, const std::vector<Order>& orders) {
    if (!JPH::Factory::sInstance) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
    return [peer = std::make_shared<JoltPeer>(scene), &orders](Journey& journey) { peer->play(orders, journey); };
}

} // namespace feelbench::bench
