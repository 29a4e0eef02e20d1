#include "core/kernel/collision/collider.h"

namespace feelbench {
namespace {

Piece piece_of(const BoxShape& box, const Placement& at) {
    return {.bounds = Bounds{-box.half, box.half}.placed(at), .shape = BoxPiece{at, box.half}};
}

Piece piece_of(const CylinderShape& cylinder, const Placement& at) {
    const Vec3 half{cylinder.radius, cylinder.half_height, cylinder.radius};
    return {.bounds = Bounds{-half, half}.placed(at),
            .shape = CylinderPiece{at, cylinder.radius, cylinder.half_height}};
}

Piece piece_of(const CapsuleShape& capsule, const Placement& at) {
    const Vec3 from = at.to_world(up * -capsule.half_length);
    const Vec3 to = at.to_world(up * capsule.half_length);
    return {.bounds = Bounds::between(from, to).grown(Vec3(capsule.radius)),
            .shape = CapsulePiece{from, to, capsule.radius}};
}

Piece piece_of(const HullShape& hull, const Placement& at) {
    return {.bounds = hull->bounds.placed(at), .shape = HullPiece{at, hull.get()}};
}

Piece piece_of(const MeshShape& shape, const Placement& at) {
    const Bounds& own = shape.mesh->bounds();
    return {.bounds = Bounds{own.low * shape.scale, own.high * shape.scale}.placed(at), .shape = BoxPiece{at}};
}

Piece piece_of(const HeightFieldShape& field, const Placement& at) {
    return {.bounds = field->bounds().placed(at), .shape = BoxPiece{at}};
}

} // namespace

Piece placed_piece(const CollisionShape& shape, const Placement& placement) {
    return std::visit([&](const auto& kind) { return piece_of(kind, placement); }, shape);
}

Placement SolidMotion::placement(const Placement& start, double time) const {
    Placement now = start;
    if (offset != Vec3(0))
        now.origin += offset * ((1 - portable::cos(2 * pi * time / period)) / 2);
    if (spin != 0)
        now.axes = rotation_about(1, spin * time) * start.axes;
    return now;
}

Placement Collider::placement(double time) const {
    if (last_move)
        return time < (last_move->start + last_move->end) / 2 ? last_move->from : pose;
    return motion.placement(pose, time);
}

Vec3 Collider::velocity_at(const Vec3& point, double time) const {
    if (last_move)
        return (pose.to_world(last_move->from.to_local(point)) - point) / (last_move->end - last_move->start) +
               surface_velocity;
    const Vec3 travel = motion.offset * (pi / motion.period * portable::sin(2 * pi * time / motion.period));
    return travel + glm::cross(up * radians(motion.spin), point - placement(time).origin) + surface_velocity;
}

double Collider::spin() const {
    if (!last_move)
        return motion.spin;
    const Vec3 ahead = pose.axes * (Vec3(0, 0, -1) * last_move->from.axes);
    return yaw_of(flat(ahead)) / (last_move->end - last_move->start);
}

} // namespace feelbench
