#include "core/kernel/collision/piece.h"

#include "core/kernel/collision/hull.h"

#include <array>
#include <limits>

namespace feelbench {
namespace {

constexpr double touching = 1e-10;

Vec3 local_up(const Placement& placement) {
    return {placement.axes[0].y, placement.axes[1].y, placement.axes[2].y};
}

Gap gap_from(const Placement& placement, const Vec3& nearest, const Vec3& normal, double distance) {
    return {distance, placement.axes * normal, placement.to_world(nearest)};
}

/// A direction in which a piece is `half` thick each way.
struct Slab {
    Vec3 direction;
    double half;
};

/// Downward counts as longer than it is, as a block usually stands on a floor.
double cost_of_exit(const Placement& placement, const Vec3& normal, double depth) {
    return glm::dot(normal, local_up(placement)) < -0.5 ? 4 * depth : depth;
}

/// The best way out for an axis that is inside all the slabs.
Gap way_out(const Placement& placement, const Vec3& start, const Vec3& end, std::initializer_list<Slab> slabs) {
    Gap best;
    double least_cost = std::numeric_limits<double>::infinity();
    for (const Slab& slab : slabs) {
        for (const Vec3& normal : {slab.direction, -slab.direction}) {
            const Vec3& deepest = glm::dot(start, normal) <= glm::dot(end, normal) ? start : end;
            const double depth = slab.half - glm::dot(deepest, normal);
            const double cost = cost_of_exit(placement, normal, depth);
            if (cost < least_cost) {
                least_cost = cost;
                best = gap_from(placement, deepest + normal * depth, normal, -depth);
            }
        }
    }
    return best;
}

/// Along the axis the squared distance is convex, and its slope is linear between the places where the axis crosses
/// the plane of a face. So the root of the slope is bracketed by those places, and then interpolated.
/// The slope must be negative at the start.
double nearest_along_box(const Vec3& start, const Vec3& axis, const Vec3& half) {
    const auto slope = [&](double t) {
        const Vec3 point = start + axis * t;
        return glm::dot(point - glm::clamp(point, -half, half), axis);
    };
    double low = 0;
    double low_slope = slope(0);
    double high = 1;
    double high_slope = slope(1);
    if (high_slope <= 0)
        return 1;
    for (int index = 0; index < 3; ++index) {
        for (const double face : {-half[index], half[index]}) {
            const double t = axis[index] == 0 ? -1 : (face - start[index]) / axis[index];
            if (t <= low || t >= high)
                continue;
            const double here = slope(t);
            (here < 0 ? low : high) = t;
            (here < 0 ? low_slope : high_slope) = here;
        }
    }
    return low + (high - low) * low_slope / (low_slope - high_slope);
}

Gap gap_to(const BoxPiece& box, const Vec3& base, double length) {
    const Vec3 start = box.placement.to_local(base);
    const Vec3 axis = local_up(box.placement) * length;
    Vec3 on_axis = start;
    Vec3 nearest = glm::clamp(start, -box.half, box.half);
    if (glm::dot(start - nearest, axis) < 0) {
        on_axis += axis * nearest_along_box(start, axis, box.half);
        nearest = glm::clamp(on_axis, -box.half, box.half);
    }
    const double distance = glm::distance(on_axis, nearest);
    if (distance > touching)
        return gap_from(box.placement, nearest, (on_axis - nearest) * (1 / distance), distance);
    return way_out(box.placement, start, start + axis,
                   {{up, box.half.y}, {{1, 0, 0}, box.half.x}, {{0, 0, 1}, box.half.z}});
}

Gap gap_to(const CylinderPiece& cylinder, const Vec3& base, double length) {
    const Vec3 start = cylinder.placement.to_local(base);
    const Vec3 axis = local_up(cylinder.placement) * length;
    const auto nearest_to = [&](const Vec3& point) {
        return to_3d(clamp_length(flat(point), cylinder.radius), clamp_length(point.y, cylinder.half_height));
    };
    double along = 0;
    if (glm::dot(flat(axis), flat(axis)) > 1e-20) {
        // A tilted cylinder has no closed form, so the slope of the convex distance is bisected.
        along = 0.5;
        double stride = 0.25;
        for (int halving = 0; halving < 40; ++halving, stride /= 2) {
            const Vec3 point = start + axis * along;
            along += glm::dot(point - nearest_to(point), axis) < 0 ? stride : -stride;
        }
    } else if (length > 0) {
        along = std::clamp((clamp_length(start.y, cylinder.half_height) - start.y) / axis.y, 0.0, 1.0);
    }
    const Vec3 on_axis = start + axis * along;
    const Vec3 nearest = nearest_to(on_axis);
    const double distance = glm::distance(on_axis, nearest);
    if (distance > touching)
        return gap_from(cylinder.placement, nearest, (on_axis - nearest) / distance, distance);
    const Vec3 outward = to_3d(unit_or(flat(on_axis), Vec2(1, 0)));
    return way_out(cylinder.placement, start, start + axis, {{up, cylinder.half_height}, {outward, cylinder.radius}});
}

bool is_outside(const Vec3& from, const Vec3& to, const Vec3& normal, const Vec3& point) {
    return glm::dot(glm::cross(to - from, point - from), normal) < 0;
}

/// The point of an edge that is nearest to an upright axis.
Vec3 nearest_on_edge(const Vec3& from, const Vec3& to, const Vec3& base, double length) {
    const Vec3 edge = to - from;
    const Vec3 offset = base - from;
    const double across = glm::dot(flat(edge), flat(edge));
    const double first = across > 1e-20 ? std::clamp(glm::dot(flat(offset), flat(edge)) / across, 0.0, 1.0) : 0;
    const double height = std::clamp(edge.y * first - offset.y, 0.0, length);
    return from + edge * std::clamp((glm::dot(offset, edge) + height * edge.y) / (across + square(edge.y)), 0.0, 1.0);
}

Gap gap_to(const TrianglePiece& triangle, const Vec3& base, double length) {
    const double low = glm::dot(base - triangle.a, triangle.normal);
    const double high = low + triangle.normal.y * length;
    const double side = low + high < 0 ? -1 : 1;
    const Vec3 normal = triangle.normal * side;
    const double least = std::min(low * side, high * side);
    const double height = least < 0 ? length * low / (low - high) : (low * side <= high * side ? 0 : length);
    const Vec3 on_axis = base + up * height;
    const std::array<const Vec3*, 4> corners{&triangle.a, &triangle.b, &triangle.c, &triangle.a};
    Gap best{std::numeric_limits<double>::infinity()};
    const auto consider = [&](const Vec3& point, const Vec3& away) {
        if (glm::dot(away, away) < best.distance)
            best = {glm::dot(away, away), away, point};
    };
    for (int edge = 0; edge < 3; ++edge) {
        const Vec3& from = *corners[edge];
        if (!is_outside(from, *corners[edge + 1], triangle.normal, on_axis))
            continue;
        const Vec3 along = *corners[edge + 1] - from;
        const Vec3 point =
            from + along * std::clamp(glm::dot(on_axis - from, along) / glm::dot(along, along), 0.0, 1.0);
        consider(point, on_axis - point);
    }
    if (std::isinf(best.distance))
        return {least, normal, on_axis - normal * std::max(least, 0.0)};

    // That is the answer unless moving along the axis would come nearer still.
    if ((best.normal.y < 0 && height < length) || (best.normal.y > 0 && height > 0)) {
        for (int edge = 0; edge < 3; ++edge) {
            const Vec3 point = nearest_on_edge(*corners[edge], *corners[edge + 1], base, length);
            consider(point, base + up * std::clamp(point.y - base.y, 0.0, length) - point);
        }
    }
    best.distance = std::sqrt(best.distance);
    best.normal = best.distance > touching ? best.normal * (1 / best.distance) : normal;
    return best;
}

Gap gap_to(const CapsulePiece& capsule, const Vec3& base, double length) {
    const Vec3 core =
        capsule.from == capsule.to ? capsule.from : nearest_on_edge(capsule.from, capsule.to, base, length);
    const Vec3 away = base + up * std::clamp(core.y - base.y, 0.0, length) - core;
    const Vec3 normal = unit_or(away, Vec3(1, 0, 0));
    return {glm::length(away) - capsule.radius, normal, core + normal * capsule.radius};
}

/// The best way out, if some of the axis is behind every face.
std::optional<Gap> way_out_of_hull(const HullPiece& piece, const Vec3& start, const Vec3& end) {
    double enters = 0;
    double leaves = 1;
    const Hull::Face* exit = nullptr;
    double least_cost = std::numeric_limits<double>::infinity();
    for (const Hull::Face& face : piece.hull->faces) {
        const double first = face.height_of(start);
        const double last = face.height_of(end);
        if (first > 0 && last > 0)
            return std::nullopt;
        if (first > 0)
            enters = std::max(enters, first / (first - last));
        if (last > 0)
            leaves = std::min(leaves, first / (first - last));
        if (const double cost = cost_of_exit(piece.placement, face.normal, -std::min(first, last)); cost < least_cost) {
            least_cost = cost;
            exit = &face;
        }
    }
    if (enters > leaves || !exit)
        return std::nullopt;
    const Vec3& deepest = exit->height_of(start) <= exit->height_of(end) ? start : end;
    const double height = exit->height_of(deepest);
    return gap_from(piece.placement, deepest - exit->normal * height, exit->normal, height);
}

Gap gap_to(const HullPiece& piece, const Vec3& base, double length) {
    const Placement& placement = piece.placement;
    const Vec3 start = placement.to_local(base);
    const Vec3 end = start + local_up(placement) * length;
    if (const auto inside = way_out_of_hull(piece, start, end))
        return *inside;
    // The nearest point is on a face that some of the axis is in front of.
    Gap best{std::numeric_limits<double>::infinity()};
    for (const Hull::Face& face : piece.hull->faces) {
        const double first = face.height_of(start);
        const double last = face.height_of(end);
        if (std::max(first, last) <= 0 || std::min(first, last) >= best.distance)
            continue;
        const TrianglePiece triangle{placement.to_world(face.corners[0]), placement.to_world(face.corners[1]),
                                     placement.to_world(face.corners[2]), placement.axes * face.normal};
        if (const Gap gap = gap_to(triangle, base, length); gap.distance < best.distance)
            best = gap;
    }
    return best;
}

/// A capsule that stands on a mesh dips through the planes of all the triangles round it, but only with a small cap of
/// its lower end. This is whether that cap stays outside the triangle's bounds.
bool dips_beside(const TrianglePiece& triangle, const Bounds& bounds, const Capsule& capsule, const Vec3& motion) {
    const Vec3& normal = triangle.normal;
    const double first = glm::dot(capsule.base - triangle.a, normal);
    const double last = first + glm::dot(motion, normal);
    const double least = normal.y < 0 ? -std::max(first, last) : std::min(first, last);
    const double radius = capsule.radius + 1e-6; // well past where a sweep counts as touching
    const double cap_squared = square(radius) - square(least);
    // A wider cap would reach the capsule's side.
    if (least <= 0 || cap_squared >= square(radius * normal.y))
        return false;
    const Bounds path = Bounds::between(capsule.base - normal * first, capsule.base + motion - normal * last);
    return bounds.squared_distance(path) > cap_squared;
}

} // namespace

Gap gap_to(const Piece& piece, const Vec3& base, double length) {
    return std::visit([&](const auto& shape) { return gap_to(shape, base, length); }, piece.shape);
}

bool reaches_faces(const Piece& piece, const Capsule& capsule, const Vec3& motion) {
    const auto reaches_slab = [&](const Vec3& middle, const Vec3& normal, double half) {
        const double height = glm::dot(capsule.base - middle, normal);
        const double along_axis = normal.y * capsule.length;
        const double along_motion = glm::dot(motion, normal);
        const double axis_rise = above_zero(along_axis);
        const double motion_rise = above_zero(along_motion);
        return height + (along_axis - axis_rise) + (along_motion - motion_rise) <= half + capsule.radius &&
               height + axis_rise + motion_rise >= -half - capsule.radius;
    };
    if (const auto* triangle = std::get_if<TrianglePiece>(&piece.shape))
        return reaches_slab(triangle->a, triangle->normal, 0) && !dips_beside(*triangle, piece.bounds, capsule, motion);
    const auto* box = std::get_if<BoxPiece>(&piece.shape);
    for (int axis = 0; box && axis < 3; ++axis)
        if (!reaches_slab(box->placement.origin, box->placement.axes[axis], box->half[axis]))
            return false;
    return true;
}

std::optional<Gap> gap_within(const Piece& piece, const Capsule& capsule, double reach) {
    if (!piece.bounds.overlaps(capsule.bounds().grown(Vec3(std::max(reach, 0.0)))))
        return std::nullopt;
    const Gap gap = gap_to(piece, capsule.base, capsule.length);
    return gap.distance - capsule.radius <= reach ? std::optional(gap) : std::nullopt;
}

} // namespace feelbench
