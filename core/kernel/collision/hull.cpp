#include "core/kernel/collision/hull.h"

#include <utility>

namespace feelbench {
namespace {

Hull::Face face_of(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 across = glm::cross(b - a, c - a);
    return {{a, b, c}, across == Vec3(0) ? across : glm::normalize(across)};
}

template <class Measure>
const Vec3& furthest(std::span<const Vec3> points, Measure measure) {
    return *std::ranges::max_element(points, {}, measure);
}

/// Replaces the faces that see the point with a cone from their rim.
void grow(std::vector<Hull::Face>& faces, const Vec3& point, double tolerance) {
    const auto sees = [&](const Hull::Face& face) { return face.height_of(point) > tolerance; };
    std::vector<std::pair<Vec3, Vec3>> rim;
    for (const Hull::Face& face : faces)
        for (std::size_t corner = 0; corner < 3 && sees(face); ++corner) {
            const std::pair edge(face.corners[corner], face.corners[(corner + 1) % 3]);
            // An edge between two such faces comes once each way.
            if (std::erase(rim, std::pair(edge.second, edge.first)) == 0)
                rim.push_back(edge);
        }
    std::erase_if(faces, sees);
    for (const auto& [from, to] : rim)
        faces.push_back(face_of(from, to, point));
}

} // namespace

std::optional<Hull> convex_hull(std::span<const Vec3> points) {
    if (points.size() < 4)
        return std::nullopt;
    const Vec3 a = furthest(points, [&](const Vec3& point) { return glm::distance(point, points[0]); });
    const Vec3 b = furthest(points, [&](const Vec3& point) { return glm::distance(point, a); });
    const Vec3 c = furthest(points, [&](const Vec3& point) { return glm::length(glm::cross(b - a, point - a)); });
    const Hull::Face base = face_of(a, b, c);
    const Vec3 tip = furthest(points, [&](const Vec3& point) { return std::abs(base.height_of(point)); });
    const double size = glm::distance(a, b);
    if (std::abs(base.height_of(tip)) <= 1e-6 * size)
        return std::nullopt;

    // Two faces back to back are a closed hull. The furthest point goes in first, so no face is a needless sliver.
    Hull hull{{base, face_of(a, c, b)}, {a, a}};
    const auto outside_by = [&](const Vec3& point) {
        double height = 0;
        for (const Hull::Face& face : hull.faces)
            height = std::max(height, face.height_of(point));
        return height;
    };
    std::vector<Vec3> outside(points.begin(), points.end());
    for (Vec3 next = tip; !outside.empty();) {
        grow(hull.faces, next, 1e-10 * size);
        std::erase_if(outside, [&](const Vec3& point) { return point == next || outside_by(point) <= 1e-6 * size; });
        if (!outside.empty())
            next = furthest(outside, outside_by);
    }
    for (const Vec3& point : points)
        hull.bounds = hull.bounds.merged({point, point});
    return hull;
}

} // namespace feelbench
