#include "tests/bench/step_scenes.h"

#include "core/levels/bullet_vectors.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>
#include <memory>

namespace feelbench::bench {
namespace {

class BulletPeer {
public:
    explicit BulletPeer(const BenchScene& scene) : spawn_(scene.level.spawn.position) {
        broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
        world_.setForceUpdateAllAabbs(false);
        for (const std::uint32_t index : scene.terrain.indices)
            mesh_.addIndex(mesh_.findOrAddVertex(to_bullet(Vec3(scene.terrain.vertices[index])), false));
        mesh_.getIndexedMeshArray()[0].m_numTriangles = static_cast<int>(scene.terrain.indices.size() / 3);
        for (const Solid& solid : scene.level.solids) {
            if (solid.shape == Shape::mesh)
                shapes_.push_back(std::make_unique<btBvhTriangleMeshShape>(&mesh_, true));
            else
                shapes_.push_back(std::make_unique<btBoxShape>(to_bullet(solid.size / 2.0)));
            btCollisionObject& object = objects_.emplace_back();
            object.setCollisionShape(shapes_.back().get());
            object.setWorldTransform(to_bullet(solid.placement(0)));
            world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter, ~btBroadphaseProxy::StaticFilter);
        }
    }

    void play(const std::vector<Order>& orders, Journey& journey) {
        const Vec3 middle = up * (plain::height / 2);
        // The controller turns a shape from Z to its up axis.
        btCapsuleShapeZ capsule(plain::radius, plain::height - 2 * plain::radius);
        btPairCachingGhostObject ghost;
        ghost.setCollisionShape(&capsule);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        ghost.setWorldTransform(to_bullet(Placement{.origin = spawn_ + middle}));
        btKinematicCharacterController controller(&ghost, &capsule, plain::step_height, {0, 1, 0});
        controller.setGravity({0, -plain::gravity, 0});
        controller.setMaxSlope(radians(plain::max_slope));
        world_.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);

        const btSphereShape probe(plain::probe_radius);
        for (const Order& order : orders) {
            if (order.restart)
                controller.warp(to_bullet(*order.restart + middle));
            controller.setWalkDirection(to_bullet(order.velocity * plain::dt));
            if (order.jump && controller.onGround())
                controller.jump({0, plain::jump_speed, 0});
            controller.updateAction(&world_, plain::dt);
            const Vec3 after = from_bullet(ghost.getWorldTransform().getOrigin());

            const Placement from{.origin = after - middle + order.pivot};
            const Placement to{.origin = from.origin + order.arm};
            btCollisionWorld::ClosestConvexResultCallback hit(to_bullet(from.origin), to_bullet(to.origin));
            hit.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
            world_.convexSweepTest(&probe, to_bullet(from), to_bullet(to), hit);
            journey.push_back({after - middle, controller.onGround(), hit.hasHit()});
        }
        world_.removeCollisionObject(&ghost);
    }

private:
    Vec3 spawn_;
    btTriangleMesh mesh_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::deque<btCollisionObject> objects_;
    btGhostPairCallback ghost_pairs_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

} // namespace

Contender bullet_contender(const BenchScene& scene, const std::vector<Order>& orders) {
    return [peer = std::make_shared<BulletPeer>(scene), &orders](Journey& journey) { peer->play(orders, journey); };
}

} // namespace feelbench::bench
