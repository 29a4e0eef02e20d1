#include "app/viewport/edit/gizmo.h"

#include "app/viewport/scene/sketch.h"
#include "core/io/round_numbers.h"

namespace feelbench {
namespace {

constexpr double gizmo_pixels = 75;
constexpr double grab_pixels = 10;
constexpr double furthest_drag = 1000;

Vec3 world_axis(int axis) {
    return glm::dmat3(1)[axis];
}

/// What changing one of the three angles turns the piece about. They compose as Ry Rx Rz.
Vec3 turning_axis(const Vec3& rotation, int axis) {
    const Vec3 outer{axis == 2 ? rotation.x : 0, axis == 1 ? 0 : rotation.y, 0};
    return rotation_matrix(outer)[axis];
}

double pixels_to_outline(const std::vector<Vec3>& outline, const Lens& lens, const Vec2& pixel) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const std::optional<Vec2> a = lens.project(outline[index]);
        const std::optional<Vec2> b = lens.project(outline[std::min(index + 1, outline.size() - 1)]);
        if (!a || !b)
            continue;
        const Vec2 edge = *b - *a;
        const double share = std::clamp(glm::dot(pixel - *a, edge) / (glm::dot(edge, edge) + 1e-9), 0.0, 1.0);
        nearest = std::min(nearest, glm::distance(pixel, *a + edge * share));
    }
    return nearest;
}

std::optional<double> travel_along(const GizmoDrag& drag, const Ray& pointer, const Vec3& point, const Vec3& axis) {
    const std::optional<double> from = drag.grabbed.along_line(point, axis);
    const std::optional<double> to = pointer.along_line(point, axis);
    return from && to ? std::optional(clamp_length(*to - *from, furthest_drag)) : std::nullopt;
}

void shift_to_grid(PiecePose& pose, int axis, double distance, double grid) {
    const double to_face = pose.round && axis != 1 ? 0 : pose.half_bounds()[axis];
    pose.center[axis] = snapped(snapped(pose.center[axis] + distance - to_face, grid) + to_face, 1e-6);
}

std::optional<PiecePose> moved_by(const GizmoDrag& drag, const Ray& pointer, double grid) {
    PiecePose pose = drag.start;
    if (drag.handle.axis == GizmoHandle::over_ground) {
        const std::optional<Vec3> point = pointer.on_plane(drag.held_point, world_axis(drag.fixed_axis));
        if (!point)
            return std::nullopt;
        for (const int axis : {(drag.fixed_axis + 1) % 3, (drag.fixed_axis + 2) % 3})
            shift_to_grid(pose, axis, clamp_length((*point - drag.held_point)[axis], furthest_drag), grid);
        return pose;
    }
    const std::optional<double> travel = travel_along(drag, pointer, pose.center, world_axis(drag.handle.axis));
    if (!travel)
        return std::nullopt;
    shift_to_grid(pose, drag.handle.axis, *travel, grid);
    return pose;
}

std::optional<PiecePose> resized_by(const GizmoDrag& drag, const Ray& pointer, double grid) {
    PiecePose pose = drag.start;
    const int axis = drag.handle.axis;
    const Vec3 outward = rotation_matrix(pose.rotation)[axis] * drag.handle.side;
    const std::optional<double> travel = travel_along(drag, pointer, pose.center, outward);
    if (!travel)
        return std::nullopt;
    // A post widens about its axis. Anything else keeps its opposite face where it is.
    const bool about_axis = pose.round && axis != 1;
    const double size =
        std::max({snapped(pose.size[axis] + *travel * (about_axis ? 2 : 1), grid), grid, thinnest_piece});
    if (about_axis) {
        pose.size.x = pose.size.z = size;
        return pose;
    }
    pose.center = rounded_to(pose.center + outward * ((size - pose.size[axis]) / 2), 6);
    pose.size[axis] = size;
    return pose;
}

std::optional<PiecePose> turned_by(const GizmoDrag& drag, const Ray& pointer, double grid) {
    PiecePose pose = drag.start;
    const Vec3 axis = turning_axis(pose.rotation, drag.handle.axis);
    const std::optional<Vec3> from = drag.grabbed.on_plane(pose.center, axis);
    const std::optional<Vec3> to = pointer.on_plane(pose.center, axis);
    if (!from || !to)
        return std::nullopt;
    const Vec3 a = *from - pose.center;
    const Vec3 b = *to - pose.center;
    double& angle = pose.rotation[drag.handle.axis];
    angle = wrap_degrees(angle + degrees(std::atan2(glm::dot(glm::cross(a, b), axis), glm::dot(a, b))));
    angle = snapped(angle, grid > 0 ? turn_snap_degrees : 0.1);
    return pose;
}

} // namespace

std::vector<GizmoPart> gizmo_parts(const PiecePose& pose, GizmoTool tool, const Lens& lens) {
    const double reach = gizmo_pixels * lens.metres_per_pixel(pose.center);
    std::vector<GizmoPart> parts;
    for (int axis = 0; axis < 3; ++axis) {
        if (tool == GizmoTool::move && std::abs(lens.forward()[axis]) < 0.98)
            parts.push_back(
                {{tool, axis}, {pose.center + world_axis(axis) * (reach / 5), pose.center + world_axis(axis) * reach}});
        if (tool == GizmoTool::turn && (axis == 1 || pose.tilts) &&
            !(lens.orthographic() && std::abs(glm::dot(lens.forward(), turning_axis(pose.rotation, axis))) < 0.02))
            parts.push_back({{tool, axis}, circle_points(pose.center, reach, turning_axis(pose.rotation, axis))});
        if (tool == GizmoTool::resize && pose.size[axis] > 0 &&
            std::abs(glm::dot(lens.forward(), pose.placement().axes[axis])) < 0.98)
            for (const double side : {1.0, -1.0})
                parts.push_back(
                    {{tool, axis, side}, {pose.placement().to_world(world_axis(axis) * pose.size * (side / 2))}});
    }
    return parts;
}

std::optional<GizmoHandle> handle_at(const std::vector<GizmoPart>& parts, const Lens& lens, const Vec2& pixel) {
    std::optional<GizmoHandle> found;
    double nearest = grab_pixels;
    for (const GizmoPart& part : parts) {
        const double distance = pixels_to_outline(part.outline, lens, pixel);
        if (distance < nearest) {
            nearest = distance;
            found = part.handle;
        }
    }
    return found;
}

std::optional<double> distance_to_box(const Ray& ray, const PiecePose& pose) {
    const Placement placement = pose.placement();
    const Vec3 origin = placement.to_local(ray.origin);
    const Vec3 direction = ray.direction * placement.axes;
    const Vec3 low = (-pose.size / 2.0 - origin) / direction;
    const Vec3 high = (pose.size / 2.0 - origin) / direction;
    const Vec3 enters = glm::min(low, high);
    const Vec3 leaves = glm::max(low, high);
    const double inside = std::max({enters.x, enters.y, enters.z});
    return inside >= 0 && inside <= std::min({leaves.x, leaves.y, leaves.z}) ? std::optional(inside) : std::nullopt;
}

std::optional<PiecePose> GizmoDrag::pose_at(const Ray& pointer, double grid) const {
    if (handle.tool == GizmoTool::move)
        return moved_by(*this, pointer, grid);
    return handle.tool == GizmoTool::resize ? resized_by(*this, pointer, grid) : turned_by(*this, pointer, grid);
}

} // namespace feelbench
