#include "core/kernel/collision/planes.h"

namespace feelbench {
namespace {

/// Rounding must not make a motion along a plane count as entering it.
constexpr double parallel = 1e-10;

bool enters_none(const Vec3& motion, const Planes& planes) {
    const double tolerance = -parallel * glm::length(motion);
    return std::ranges::all_of(planes, [&](const Vec3& normal) { return glm::dot(motion, normal) >= tolerance; });
}

Vec3 along_plane(const Vec3& wanted, const Vec3& normal, double min_up) {
    const double into = -glm::dot(wanted, normal);
    if (normal.y >= min_up)
        return wanted + up * (into / normal.y);
    if (normal.y <= 0)
        return wanted + normal * into;
    const Vec3 outward = to_3d(flat(normal));
    if (wanted.y >= 0)
        return wanted + outward * (into / glm::dot(outward, outward));
    // Pushing at a steep slope must not slow the slide down it.
    const Vec3 sliding = wanted - outward * (std::min(glm::dot(wanted, outward), 0.0) / glm::dot(outward, outward));
    return sliding - normal * std::min(glm::dot(sliding, normal), 0.0);
}

/// `crease` points upward.
Vec3 along_crease(const Vec3& wanted, const Vec3& crease) {
    const double pushed = glm::dot(to_3d(flat(wanted)), crease);
    if (crease.y < parallel)
        return crease * pushed;
    if (wanted.y < 0)
        return crease * (std::min(pushed, 0.0) + wanted.y * crease.y);
    return crease * std::min(pushed + wanted.y * crease.y, wanted.y / crease.y);
}

} // namespace

Vec2 along_walls(const Vec2& wanted, const Planes& walls, const Vec2& gradient) {
    const auto is_free = [&](const Vec2& motion) {
        return enters_none(to_3d(motion, glm::dot(motion, gradient)), walls);
    };
    if (walls.empty() || is_free(wanted))
        return wanted;
    for (const Vec3& wall : walls) {
        const Vec2 normal = unit_or(flat(wall) + gradient * wall.y);
        const Vec2 along = right_of(normal);
        const Vec2 slid = along * glm::dot(wanted, along);
        if (glm::dot(wanted, normal) < 0 && is_free(slid))
            return slid;
    }
    return Vec2(0);
}

AirSlide along_planes(const Vec3& wanted, const Planes& planes, double min_up) {
    if (enters_none(wanted, planes))
        return {wanted};
    for (const Vec3& normal : planes) {
        if (glm::dot(wanted, normal) >= 0)
            continue;
        const Vec3 slid = along_plane(wanted, normal, min_up);
        if (glm::dot(slid, slid) < 1e-24)
            return {};
        if (enters_none(slid, planes))
            return {slid};
    }
    for (const Vec3* first = planes.begin(); first != planes.end(); ++first) {
        for (const Vec3* second = first + 1; second != planes.end(); ++second) {
            Vec3 crease = unit_or(glm::cross(*first, *second));
            crease *= crease.y < 0 ? -1 : 1;
            const Vec3 across = unit_or(up - crease * crease.y);
            const bool walkable = across.y >= min_up;
            const Vec3 slid = along_crease(wanted, crease);
            if (crease == Vec3(0) || !enters_none(slid, planes))
                continue;
            const bool opposed = glm::dot(glm::cross(*first, across), glm::cross(*second, across)) < 0;
            return {slid, walkable && wanted.y < 0 && opposed && glm::dot(*first + *second, across) > 0, across};
        }
    }
    // The push and the fall are blocked together. If the fall alone is too, the body is held up.
    if (flat(wanted) != Vec2(0))
        return along_planes(up * wanted.y, planes, min_up);
    return {.wedged = wanted.y < 0};
}

} // namespace feelbench
