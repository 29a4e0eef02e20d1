#include "app/viewport/render/occluders.h"

namespace feelbench {

Occluders::Occluders(const std::vector<SurfaceVertex>& triangles) {
    faces_.reserve(triangles.size() / 3);
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        const glm::vec3 a = triangles[first].position;
        const glm::vec3 b = triangles[first + 1].position;
        const glm::vec3 c = triangles[first + 2].position;
        const glm::vec3 low = glm::min(a, glm::min(b, c));
        const glm::vec3 high = glm::max(a, glm::max(b, c));
        const glm::vec3 normal = glm::cross(b - a, c - a);
        faces_.push_back({(low + high) / 2.0F, glm::distance(low, high) / 2, {normal, -glm::dot(normal, a)}});
    }
}

bool Occluders::may_hide(const glm::vec3& eye, const glm::vec3& chest, float radius) const {
    const glm::vec3 way = chest - eye;
    return std::ranges::any_of(faces_, [&](const Face& face) {
        if (glm::dot(face.plane, glm::vec4(eye, 1)) * glm::dot(face.plane, glm::vec4(chest, 1)) >= 0)
            return false;
        const float along = std::clamp(glm::dot(face.centre - eye, way) / glm::dot(way, way), 0.0F, 1.0F);
        return glm::distance(face.centre, eye + way * along) < face.radius + radius;
    });
}

} // namespace feelbench
