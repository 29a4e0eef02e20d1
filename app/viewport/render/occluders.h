#pragma once

#include "core/levels/scenery/level_mesh.h"

namespace feelbench {

/// Where some triangles lie, to tell whether is_seen_through() in common.glsl could fade any of them.
class Occluders {
public:
    Occluders() = default;
    explicit Occluders(const std::vector<SurfaceVertex>& triangles);

    /// Whether a triangle's plane parts the two points, and it may come within `radius` of the line between them.
    bool may_hide(const glm::vec3& eye, const glm::vec3& chest, float radius) const;

private:
    struct Face {
        glm::vec3 centre; ///< of a sphere that holds it
        float radius;
        glm::vec4 plane;
    };

    std::vector<Face> faces_;
};

} // namespace feelbench
