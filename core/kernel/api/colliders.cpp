#include "core/kernel/api/handles.h"

#include <glm/gtc/quaternion.hpp>

using namespace feelbench;
using namespace feelbench::api;

namespace {

constexpr double least_size = 1e-4;
constexpr double triangle_limit = 1e7;
constexpr double height_field_limit = 8193;

double checked_size(Call& call, double size, const char* what) {
    return call.number(size, what, least_size, length_limit);
}

std::vector<glm::vec3> checked_points(Call& call, const float* numbers, std::size_t count) {
    call.pointer(numbers, "points");
    std::vector<glm::vec3> points;
    for (std::size_t index = 0; index < count && !call.failed(); ++index)
        points.emplace_back(
            call.vector({numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]}, "a point"));
    return points;
}

Placement checked_pose(Call& call, const fb_pose& pose) {
    const auto part = [&](double value) { return call.number(value, "the rotation", length_limit); };
    const fb_quat& q = pose.rotation;
    const glm::dquat turn{part(q.w), part(q.x), part(q.y), part(q.z)};
    const double length = std::sqrt(square(q.w) + square(q.x) + square(q.y) + square(q.z));
    return {length > 1e-9 ? glm::mat3_cast(turn / length) : glm::dmat3(1), call.vector(pose.position, "the position")};
}

BoxShape checked_box(Call& call, const fb_vec3& size) {
    return {Vec3{checked_size(call, size.x, "size.x"), checked_size(call, size.y, "size.y"),
                 checked_size(call, size.z, "size.z")} /
            2.0};
}

void check_movable(Call& call, const fb_world* world, fb_id collider) {
    if (call.object<ColliderObject>(collider) && !world->next_poses.contains(collider))
        call.fail(FB_ERROR_ID, "the collider ", collider, " was not created with FB_COLLIDER_MOVABLE");
}

fb_result set_next_pose(Call call, fb_world* world, fb_id collider, const fb_pose& pose) {
    check_movable(call, world, collider);
    const Placement placement = checked_pose(call, pose);
    if (call.failed())
        return call.result();
    world->next_poses[collider] = placement;
    return FB_OK;
}

fb_result add_shape(Call& call, fb_world* world, CollisionShape made, fb_id* shape) {
    call.pointer(shape, "shape");
    if (!call.failed())
        *shape = world->add(ShapeObject{std::move(made)});
    return call.result();
}

} // namespace

fb_result fb_shape_box(fb_world* world, fb_vec3 size, fb_id* shape) {
    Call call(world, __func__);
    return add_shape(call, world, checked_box(call, size), shape);
}

fb_result fb_shape_sphere(fb_world* world, double radius, fb_id* shape) {
    Call call(world, __func__);
    return add_shape(call, world, CapsuleShape{checked_size(call, radius, "radius")}, shape);
}

fb_result fb_shape_capsule(fb_world* world, double radius, double height, fb_id* shape) {
    Call call(world, __func__);
    const CapsuleShape capsule{checked_size(call, radius, "radius"),
                               std::max(checked_size(call, height, "height") / 2 - radius, 0.0)};
    return add_shape(call, world, capsule, shape);
}

fb_result fb_shape_cylinder(fb_world* world, double radius, double height, fb_id* shape) {
    Call call(world, __func__);
    return add_shape(call, world,
                     CylinderShape{checked_size(call, radius, "radius"), checked_size(call, height, "height") / 2},
                     shape);
}

fb_result fb_shape_hull(fb_world* world, const float* points, uint32_t point_count, fb_id* shape) {
    Call call(world, __func__);
    call.number(point_count, "point_count", 4, hull_point_limit);
    const std::vector<glm::vec3> given = checked_points(call, points, point_count);
    if (call.failed())
        return call.result();
    std::optional<Hull> hull = convex_hull(std::vector<Vec3>(given.begin(), given.end()));
    if (!hull)
        return call.fail(FB_ERROR_ARGUMENT, "the points lie in one plane; use a mesh for a flat shape");
    return add_shape(call, world, std::make_shared<const Hull>(std::move(*hull)), shape);
}

fb_result fb_shape_mesh(fb_world* world, const float* points, uint32_t point_count, const uint32_t* indices,
                        uint32_t triangle_count, fb_id* shape) {
    Call call(world, __func__);
    call.number(point_count, "point_count", 3, 3 * triangle_limit);
    call.number(triangle_count, "triangle_count", 1, triangle_limit);
    call.pointer(indices, "indices");
    Triangles triangles{checked_points(call, points, point_count)};
    if (call.failed())
        return call.result();
    triangles.indices.assign(indices, indices + std::size_t{3} * triangle_count);
    call.index(std::ranges::max(triangles.indices), "a point's index", point_count);
    if (call.failed())
        return call.result();
    return add_shape(call, world, MeshShape{std::make_shared<TriangleMesh>(std::move(triangles))}, shape);
}

fb_result fb_shape_height_field(fb_world* world, const float* heights, uint32_t columns, uint32_t rows,
                                double spacing_x, double spacing_z, fb_id* shape) {
    Call call(world, __func__);
    call.pointer(heights, "heights");
    call.number(columns, "columns", 2, height_field_limit);
    call.number(rows, "rows", 2, height_field_limit);
    // A body looks at every cell under it, so they cannot be tiny.
    const Vec2 spacing{call.number(spacing_x, "spacing_x", 0.01, 1000),
                       call.number(spacing_z, "spacing_z", 0.01, 1000)};
    if (call.failed())
        return call.result();
    std::vector<float> copy(heights, heights + std::size_t{columns} * rows);
    for (const float height : copy)
        call.number(std::isnan(height) ? 0 : height, "a height", length_limit);
    return add_shape(call, world,
                     std::make_shared<const HeightField>(std::move(copy), static_cast<int>(columns), spacing), shape);
}

fb_result fb_collider_create(fb_world* world, const fb_collider_def* def, fb_id* collider) {
    Call call(world, __func__);
    const fb_collider_def given = call.read(def, "def");
    const auto* shape = call.object<ShapeObject>(given.shape);
    Collider made{
        .pose = checked_pose(call, given.pose),
        .motion = {.offset = call.vector(given.travel, "travel"), .spin = call.number(given.spin, "spin", 1e6)},
        .movable = (given.flags & FB_COLLIDER_MOVABLE) != 0,
        .ground = (given.flags & FB_COLLIDER_NOT_GROUND) == 0,
        .prop = (given.flags & FB_COLLIDER_PROP) != 0};
    if ((given.flags & ~std::uint32_t{FB_COLLIDER_MOVABLE | FB_COLLIDER_NOT_GROUND | FB_COLLIDER_PROP}) != 0)
        call.fail(FB_ERROR_ARGUMENT, "flags is ", given.flags, ", which has a bit that this kernel does not know");
    if (made.motion.offset != Vec3(0))
        made.motion.period = call.number(given.period, "period", 0.001, 1e6);
    if (made.movable && made.motion.moves())
        call.fail(FB_ERROR_ARGUMENT, "a movable collider cannot also have a travel or a spin");
    call.pointer(collider, "collider");
    if (call.failed())
        return call.result();
    made.parts.push_back({shape->shape});
    *collider = world->add(ColliderObject{});
    if (made.movable)
        world->next_poses[*collider] = made.pose;
    world->level_revision += made.moves() ? 0 : 1;
    world->colliders.add(*collider, std::move(made));
    return FB_OK;
}

fb_result fb_collider_move(fb_world* world, fb_id collider, fb_pose pose) {
    return set_next_pose({world, __func__}, world, collider, pose);
}

fb_result fb_collider_teleport(fb_world* world, fb_id collider, fb_pose pose) {
    const fb_result result = set_next_pose({world, __func__}, world, collider, pose);
    if (result == FB_OK)
        world->colliders.place(collider, world->next_poses[collider], std::nullopt);
    return result;
}

fb_result fb_collider_convey(fb_world* world, fb_id collider, fb_vec3 velocity) {
    Call call(world, __func__);
    check_movable(call, world, collider);
    const Vec3 checked = call.vector(velocity, "velocity", speed_limit);
    if (!call.failed())
        world->colliders.convey(collider, checked);
    return call.result();
}

fb_result fb_collider_read(fb_world* world, fb_id collider, fb_pose* pose) {
    Call call(world, __func__);
    call.object<ColliderObject>(collider);
    call.pointer(pose, "pose");
    if (call.failed())
        return call.result();
    const Placement now = world->colliders.collider(collider)->placement(world->clock.end);
    const glm::dquat turn = glm::quat_cast(now.axes);
    *pose = {to_c(now.origin), {turn.x, turn.y, turn.z, turn.w}};
    return FB_OK;
}

fb_result fb_volume_create(fb_world* world, const fb_volume_def* def, fb_id* volume) {
    Call call(world, __func__);
    const fb_volume_def given = call.read(def, "def");
    call.index(given.kind, "kind", volume_kind_names.size());
    const BoxShape box = checked_box(call, given.box_size);
    const Placement pose = checked_pose(call, given.pose);
    const Vec3 velocity = call.vector(given.launch, "launch", speed_limit);
    call.pointer(volume, "volume");
    if (call.failed())
        return call.result();
    if (world->colliders.volumes().size() == volume_limit)
        return call.fail(FB_ERROR_ARGUMENT, "the world is at its limit of ", volume_limit, " volumes");
    *volume = world->add(VolumeObject{});
    world->colliders.add_volume({*volume, static_cast<VolumeKind>(given.kind), given.name ? given.name : "",
                                 placed_piece(box, pose), velocity});
    return FB_OK;
}

fb_result fb_cast(fb_world* world, fb_vec3 from, fb_vec3 to, double radius, fb_contact* hit) {
    Call call(world, __func__);
    const Vec3 start = call.vector(from, "from");
    const Vec3 end = call.vector(to, "to");
    call.number(radius, "radius", 0, 1000);
    if (call.failed())
        return call.result();
    const Scene scene = world->scene();
    const Hit first = scene.world.cast(start, end, radius, scene.time).value_or(Hit{.fraction = 1, .solid = 0});
    return call.write(
        {.collider = first.solid, .point = to_c(first.point), .normal = to_c(first.normal), .fraction = first.fraction},
        hit, "hit");
}
