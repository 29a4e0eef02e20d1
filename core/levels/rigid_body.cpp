#include "core/levels/rigid_body.h"

#include "core/levels/bullet_vectors.h"

#include <BulletCollision/BroadphaseCollision/btCollisionAlgorithm.h>
#include <BulletCollision/CollisionDispatch/btCollisionDispatcher.h>
#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <deque>

namespace feelbench {
namespace {

constexpr double prop_friction = 0.6;
/// Boxes report contact only while they overlap, so this much overlap is left alone.
constexpr double resting_depth = 2e-3;
constexpr double still_speed = 0.05;
constexpr double seconds_to_sleep = 0.3;
/// Props heaped in one place would each touch all the others, so those that are awake share this many touching pairs
/// with each other, and as many with the level. A tight stack of 1,000 has 13 for each.
constexpr std::size_t most_touching_pairs = 16'000;

struct PropScene {
    const World& world;
    double time = 0;
    std::span<const PropState> props;
    LevelProps pieces;
};

btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 16;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 16;
    return info;
}

std::unique_ptr<btConvexShape> shape_of(const Piece& piece, Placement& placement) {
    std::unique_ptr<btConvexShape> shape;
    if (const auto* box = std::get_if<BoxPiece>(&piece.shape)) {
        placement = box->placement;
        shape = std::make_unique<btBoxShape>(to_bullet(box->half));
    } else if (const auto* cylinder = std::get_if<CylinderPiece>(&piece.shape)) {
        placement = cylinder->placement;
        shape = std::make_unique<btCylinderShape>(btVector3(cylinder->radius, cylinder->half_height, cylinder->radius));
    } else {
        const auto& triangle = std::get<TrianglePiece>(piece.shape);
        placement = {.origin = triangle.a};
        shape = std::make_unique<btTriangleShape>(btVector3(0, 0, 0), to_bullet(triangle.b - triangle.a),
                                                  to_bullet(triangle.c - triangle.a));
    }
    shape->setMargin(resting_depth);
    return shape;
}

/// Without the caches that hold a stack together, props would creep for ever. So a still one sleeps, as a solid,
/// until something that moves comes near it.
void wake_props(const PropScene& scene, const RigidCapsule* player, double dt, std::vector<PropState>& props) {
    std::vector<Bounds> movers;
    if (player && flat(player->velocity) != Vec2(0))
        movers.push_back(player->shape.bounds().grown(Vec3(glm::length(player->velocity) * dt)));
    for (std::size_t index = 0; index < props.size(); ++index)
        if (!props[index].asleep && props[index].still_time == 0)
            movers.push_back(
                scene.pieces.piece(index).bounds.grown(Vec3(0.02 + glm::length(props[index].velocity) * dt)));
    for (std::size_t index = 0; index < props.size() && !movers.empty(); ++index) {
        const Bounds bounds = scene.pieces.piece(index).bounds;
        const auto touches = [&](const Bounds& mover) { return mover.overlaps(bounds); };
        if (props[index].asleep && std::ranges::any_of(movers, touches))
            props[index] = {.placement = props[index].placement, .still_time = dt};
    }
}

} // namespace

struct RigidWorld::Bullet {
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btSequentialImpulseConstraintSolver solver;
    Nearby nearby;
    std::vector<std::unique_ptr<btConvexShape>> shapes;
    std::deque<btRigidBody> bodies; ///< the props, in order, and then all else
    std::deque<btPersistentManifold> manifolds;

    // A cylinder or a triangle gives one point a test, and a box needs three to lie still on it.
    Bullet() { configuration.setConvexConvexMultipointIterations(4, 3); }

    btRigidBody& add_body(std::unique_ptr<btConvexShape> shape, const Placement& placement, double mass) {
        btVector3 inertia(0, 0, 0);
        if (mass > 0)
            shape->calculateLocalInertia(mass, inertia);
        btRigidBody& body = bodies.emplace_back(mass, nullptr, shape.get(), inertia);
        shapes.push_back(std::move(shape));
        body.setFlags(0);
        body.setCenterOfMassTransform(to_bullet(placement));
        body.setFriction(1);
        return body;
    }

    btRigidBody& add_piece(const Piece& piece, double mass) {
        Placement placement;
        auto shape = shape_of(piece, placement);
        return add_body(std::move(shape), placement, mass);
    }

    btPersistentManifold& add_manifold(const btRigidBody& a, const btRigidBody& b) {
        return manifolds.emplace_back(&a, &b, 0, 0.02, BT_LARGE_FLOAT);
    }

    /// Copies out what Bullet's narrow phase finds, and lets it forget. Returns whether they touch.
    bool collide(const btRigidBody& a, const btRigidBody& b) {
        const btCollisionObjectWrapper first(nullptr, a.getCollisionShape(), &a, a.getWorldTransform(), -1, -1);
        const btCollisionObjectWrapper second(nullptr, b.getCollisionShape(), &b, b.getWorldTransform(), -1, -1);
        btPersistentManifold& manifold = add_manifold(a, b);
        btCollisionAlgorithm* algorithm =
            dispatcher.findAlgorithm(&first, &second, &manifold, BT_CONTACT_POINT_ALGORITHMS);
        btManifoldResult result(&first, &second);
        algorithm->processCollision(&first, &second, btDispatcherInfo(), &result);
        const btPersistentManifold* found = result.getPersistentManifold();
        for (int index = 0; found && found != &manifold && index < found->getNumContacts(); ++index)
            manifold.addManifoldPoint(found->getContactPoint(index));
        for (int index = 0; index < manifold.getNumContacts(); ++index)
            manifold.getContactPoint(index).m_combinedFriction = prop_friction;
        algorithm->~btCollisionAlgorithm();
        dispatcher.freeCollisionAlgorithm(algorithm);
        if (manifold.getNumContacts() > 0)
            return true;
        manifolds.pop_back();
        return false;
    }

    /// Returns whether the prop touches a moving solid.
    bool collide_prop(const PropScene& scene, std::size_t index, std::size_t most_pairs) {
        const Level& level = scene.world.level();
        const std::size_t own = level.solids.size() + index;
        bool carried = false;
        std::size_t with_props = 0;
        std::size_t with_level = 0;
        const Bounds reach = scene.pieces.piece(index).bounds.grown(Vec3(0.02));
        nearby.gather({scene.world, scene.time, &scene.pieces}, reach);
        for (const Piece& piece : nearby.pieces()) {
            const auto solid = static_cast<std::size_t>(piece.solid);
            if (solid >= level.solids.size()) {
                const std::size_t other = solid - level.solids.size();
                const bool is_ours = solid > own || (solid < own && scene.props[other].asleep);
                if (is_ours && with_props < most_pairs && piece.bounds.overlaps(reach))
                    with_props += collide(bodies[index], bodies[other]) ? 1 : 0;
                continue;
            }
            if (with_level >= most_pairs)
                continue;
            btRigidBody& fixed = add_piece(piece, 0);
            if (const Collider* source = scene.world.moving_collider(piece.solid)) {
                fixed.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
                fixed.setLinearVelocity(
                    to_bullet(source->velocity_at(from_bullet(fixed.getCenterOfMassPosition()), scene.time)));
                fixed.setAngularVelocity(to_bullet(Vec3(0, radians(source->spin()), 0)));
                carried = true;
            }
            if (collide(bodies[index], fixed)) {
                ++with_level;
            } else {
                bodies.pop_back();
                shapes.pop_back();
            }
        }
        return carried;
    }

    /// The capsule's contacts are the mover's own, which have no ghosts at seams. Only touching solids count, as
    /// coast() finds the rest; props count from a tick away.
    btRigidBody& add_player(const PropScene& scene, const RigidCapsule& player, double dt) {
        const Capsule& capsule = player.shape;
        const Vec3 center = capsule.base + up * (capsule.length / 2);
        btRigidBody& body =
            add_body(std::make_unique<btCapsuleShape>(capsule.radius, capsule.length), {.origin = center}, player.mass);
        body.setAngularFactor(0);
        body.setLinearVelocity(to_bullet(player.velocity));
        const btRigidBody& level = add_body(std::make_unique<btBoxShape>(btVector3(1, 1, 1)), {.origin = center}, 0);

        const double travel = glm::length(player.velocity) * dt + resting_depth;
        nearby.gather({scene.world, scene.time, &scene.pieces}, capsule.bounds().grown(Vec3(travel)));
        const int solids = static_cast<int>(scene.world.level().solids.size());
        for (const Piece& piece : nearby.pieces()) {
            const bool is_prop = piece.solid >= solids;
            const auto gap = gap_within(piece, capsule, is_prop ? travel : 2 * sweep_slop);
            if (!gap || (!is_prop && is_hidden(*gap, capsule, solids)))
                continue;
            const double room = gap->distance - capsule.radius;
            btManifoldPoint point({0, 0, 0}, {0, 0, 0}, to_bullet(gap->normal), (is_prop ? room : 0) - resting_depth);
            point.m_positionWorldOnB = to_bullet(gap->point);
            point.m_positionWorldOnA = to_bullet(gap->point + gap->normal * room);
            point.m_combinedFriction = gap->normal.y > 0.1 ? player.friction : 0;
            add_manifold(body, is_prop ? bodies[piece.solid - solids] : level).addManifoldPoint(point, true);
        }
        return body;
    }

    /// An edge that lies in the plane of a nearer contact is a seam.
    bool is_hidden(const Gap& gap, const Capsule& capsule, int solids) const {
        return std::ranges::any_of(nearby.pieces(), [&](const Piece& piece) {
            const auto other = piece.solid < solids ? gap_within(piece, capsule, 2 * sweep_slop) : std::nullopt;
            return other && other->distance < gap.distance && glm::dot(other->normal, gap.normal) > 0.99;
        });
    }

    void run_solver(double dt) {
        std::vector<btCollisionObject*> objects;
        objects.reserve(bodies.size());
        for (btRigidBody& body : bodies)
            objects.push_back(&body);
        std::vector<btPersistentManifold*> touching;
        for (btPersistentManifold& manifold : manifolds)
            if (manifold.getNumContacts() > 0)
                touching.push_back(&manifold);
        btContactSolverInfo info;
        info.m_timeStep = dt;
        info.m_numIterations = 40;
        info.m_leastSquaresResidualThreshold = 1e-14;
        info.m_linearSlop = resting_depth;
        info.m_splitImpulsePenetrationThreshold = 0;
        info.m_solverMode = SOLVER_USE_2_FRICTION_DIRECTIONS;
        solver.reset();
        solver.solveGroup(objects.data(), static_cast<int>(objects.size()), touching.data(),
                          static_cast<int>(touching.size()), nullptr, 0, info, nullptr, &dispatcher);
    }

    void clear() {
        manifolds.clear();
        bodies.clear();
        shapes.clear();
    }
};

RigidWorld::RigidWorld() = default;
RigidWorld::~RigidWorld() = default;

void RigidWorld::solve(const World& world, double time, double gravity, double dt, RigidCapsule* player,
                       std::vector<PropState>& props) {
    if (!player && std::ranges::all_of(props, &PropState::asleep))
        return;
    if (!bullet_)
        bullet_ = std::make_unique<Bullet>();
    Bullet& bullet = *bullet_;
    const PropScene scene{world, time, props, {world.level(), props}};
    wake_props(scene, player, dt, props);

    bullet.clear();
    for (std::size_t index = 0; index < props.size(); ++index) {
        const PropState& prop = props[index];
        const Prop& source = world.level().props[index];
        btRigidBody& body = bullet.add_piece(scene.pieces.piece(index), prop.asleep ? 0 : source.mass);
        // Any faster, and a prop could pass through a thin floor between two ticks.
        const double fastest = std::min({source.size.x, source.size.y, source.size.z}) / 2 / dt;
        body.setLinearVelocity(to_bullet(clamp_length(prop.velocity - up * (prop.asleep ? 0 : gravity * dt), fastest)));
        body.setAngularVelocity(to_bullet(prop.spin));
    }
    std::vector<bool> carried(props.size());
    const auto awake = static_cast<std::size_t>(std::ranges::count(props, false, &PropState::asleep));
    for (std::size_t index = 0; index < props.size(); ++index)
        carried[index] = !props[index].asleep && bullet.collide_prop(scene, index, most_touching_pairs / awake);
    const btRigidBody* capsule = player ? &bullet.add_player(scene, *player, dt) : nullptr;
    bullet.run_solver(dt);

    if (player)
        player->velocity = from_bullet(capsule->getLinearVelocity());
    for (std::size_t index = 0; index < props.size(); ++index) {
        PropState& prop = props[index];
        if (prop.asleep)
            continue;
        btRigidBody& body = bullet.bodies[index];
        btTransform next;
        body.predictIntegratedTransform(dt, next);
        prop = {from_bullet(next), from_bullet(body.getLinearVelocity()), from_bullet(body.getAngularVelocity()),
                prop.still_time};
        const bool still =
            !carried[index] && glm::length(prop.velocity) < still_speed && glm::length(prop.spin) < 4 * still_speed;
        prop.still_time = still ? prop.still_time + dt : 0;
        if (prop.still_time > seconds_to_sleep || prop.placement.origin.y < world.kill_height())
            prop = {.placement = prop.placement, .asleep = true};
    }
}

} // namespace feelbench
